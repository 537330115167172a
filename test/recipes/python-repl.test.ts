import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { testConvention } from './support/convention.js'
import { condaPython, PYTHONS } from './support/downloads.js'
import { completed, failed, openProgram, runRecipe, startRecipe } from './support/run.js'

describe.runIf(needs('micromamba')).each(PYTHONS)('Python %s', (version) => {
  let program
  beforeAll(() => {
    program = condaPython(version)
  })
  const run = (params, options) => runRecipe('python-repl', { program, ...params }, options)

  testConvention(run, {
    good: {
      'an expression': ['6 * 7', '42'],
      'the last value': ['_ + 1', '43'],
      'no output': ['x = 5', ''],
      'a block with tabs and a blank line': ['def f(n):\n\tn += x\n\n\treturn n\nf(1)', '6'],
      'a tab in a string': ["len('a\tb')", '3'],
      'output like the prompt': [
        "import time; print('>>> ', end='', flush=True); time.sleep(0.5); print('a')",
        '>>> a',
      ],
      'no last newline': ["print('  é 日本', end='')", '  é 日本'],
      'a long line': [`len('${'x'.repeat(6000)}')`, '6000'],
      'a shadowed built-in': ["from re import *\ncompile('a').pattern", "'a'"],
      'the command itself as output': ['1', '1'],
    },
    bad: ['1 / 0', /ZeroDivisionError: division by zero/],
    quit: 'exit()',
    live: () => [[program]],
  })

  test('shares names with a person at the live REPL, and leaves none of its own', async () => {
    const terminal = openProgram([program, '-i', '-c', 'before = 20'])
    completed(await run({ commands: ['after = before + 1'] }, { terminal }))
    await terminal.input({ kind: 'text', text: "print(after * 2, [n for n in dir() if 'run' in n])\n" })
    await expect.poll(() => terminal.screen().text, { timeout: 30_000 }).toContain('42 []')
  })

  test('quits in a way that flushes open files', async () => {
    const cwd = scratch()
    completed(await run({ commands: ["file = open('note', 'w')", "file.write('kept')"] }, { cwd }))
    expect(readFileSync(join(cwd, 'note'), 'utf8')).toBe('kept')
  })

  test('reports incomplete source as a syntax error', async () => {
    expect(failed(await run({ commands: ['print(1'] }))).toContain("SyntaxError: '(' was never closed")
  })

  test('pauses when the code asks for input', async () => {
    const session = startRecipe('python-repl', { program, commands: ["name = input('Name? ')", 'name'] })
    expect(await session.stopped()).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt' })
    expect(completed(await session.resume('Ada')).results[1]).toBe("'Ada'")
  })

  test('meets the REPL that this version starts by default', async () => {
    const { results } = completed(await run({ commands: ["import sys; '_pyrepl.simple_interact' in sys.modules"] }))
    expect(results).toEqual([version === '3.11' ? 'False' : 'True'])
  })
})
