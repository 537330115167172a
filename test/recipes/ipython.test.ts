import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

// IPython is slow to start, so each test tries much on one.
describeVersions('ipython', ['/usr/bin/ipython3'], ({ newer }) => {
  const program = newer ? 'ipython' : '/usr/bin/ipython3'
  const run = (params, options) => runRecipe('ipython', { program, ...params }, options)
  const out = (value) => expect.stringMatching(new RegExp(`^Out\\[\\d+\\]: ${value}$`))

  test('gives one clean result a cell, and says which failed', async () => {
    const cells = [
      ['x = 5', ''],
      ['def f(n):\n\tn += x\n\n\treturn n\nf(1)', out(6)],
      ['for i in 1, 2:\n  print(i)', '1\n2'],
      ['!echo é 日本', 'é 日本'],
      ['%who_ls int', out("\\['i', 'x'\\]")],
      ["import asyncio; await asyncio.sleep(0, 'late')", out("'late'")],
      ["import time; print('In [9]: ', end='', flush=True); time.sleep(0.3); print('a')", 'In [9]: a'],
      ['1 / 0', expect.stringContaining('division by zero'), 'ZeroDivisionError: division by zero'],
      ['1 +* 2', expect.stringContaining('SyntaxError'), expect.stringContaining('SyntaxError')],
      ['%nope', expect.stringContaining('not found'), expect.stringContaining('UsageError')],
    ]
    const result = await run({ commands: cells.map(([cell]) => cell), keep_going: true })
    expect(completed(result)).toEqual({
      results: cells.map(([, printed]) => printed),
      errors: cells.map(([, , error = null]) => error),
    })
    expect(result.exit_code).toBe(0)
  })

  test('stops at an error, leaves an open IPython fit for another run, and notices its end', async () => {
    const cwd = scratch()
    const terminal = openProgram([program, '--no-confirm-exit'], { cwd })
    const commands = ['n = 6', 'missing', '!touch too-late']
    expect(failed(await run({ commands }, { terminal }))).toContain("name 'missing' is not defined")
    expect(existsSync(join(cwd, 'too-late'))).toBe(false)
    expect(completed(await run({ commands: ['n * 7'] }, { terminal })).results).toEqual([out(42)])
    expect(failed(await run({ commands: ['exit', 'n'] }, { terminal }))).toContain('ended before its next prompt')
  })
})
