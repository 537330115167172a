import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { folderWith } from '../engine/recipe/support.js'
import { needs } from '../support/programs.js'
import { testConvention } from './support/convention.js'
import { condaPython, PYTHONS } from './support/downloads.js'
import { completed, failed, runRecipe } from './support/run.js'

const SCRIPTS = {
  'save.py': 'import pathlib, sys\ntotal = 41\npathlib.Path(sys.argv[1]).write_text(str(total))\n',
  'crash.py': 'def share(people):\n  return 1 / people\nshare(0)\n',
  'broken.py': 'def\n',
}

describe.runIf(needs('micromamba')).each(PYTHONS)('pdb of Python %s', (version) => {
  let program
  beforeAll(() => {
    program = condaPython(version)
  })
  const run = (params, options) =>
    runRecipe('pdb', { program, script: 'save.py', ...params }, { cwd: folderWith(SCRIPTS), ...options })

  testConvention(run, {
    good: {
      'an expression': ['p 6 * 7', '42'],
      'no output': ['!x = 5', ''],
      'several lines': ['p x\np x + 1', '5\n6'],
      'output like the prompt': ["print('(Pdb) x')", '(Pdb) x'],
    },
    bad: ['p missing', /\*\*\* NameError: name 'missing' is not defined/],
    quit: 'quit',
    live: () => [[program, '-c', 'breakpoint(); pass']],
  })

  test('stops a script, and changes what it writes', async () => {
    const cwd = folderWith(SCRIPTS)
    const commands = ['break 3', 'continue', 'p total', '!total = 42', 'continue']
    expect(completed(await run({ arguments: ['-out file'], commands }, { cwd })).results[2]).toBe('41')
    expect(readFileSync(join(cwd, '-out file'), 'utf8')).toBe('42')
  })

  test.each(['next\n', ' ', 'next\n\np 1'])('refuses %j, whose empty line would repeat a command', async (command) => {
    expect(failed(await run({ commands: [command] }))).toContain('Nothing was typed')
  })

  test('looks into a crash, and quits from there', async () => {
    const { results } = completed(await run({ script: 'crash.py', commands: ['continue', 'p people'] }))
    expect(results).toEqual([expect.stringContaining('ZeroDivisionError'), '0'])
  })

  test.each([
    ['nothing.py', 'nothing.py does not exist'],
    ['broken.py', 'SyntaxError'],
  ])('fails on %s', async (script, words) => {
    expect(failed(await run({ script, commands: ['p 1'] }))).toContain(words)
  })
})
