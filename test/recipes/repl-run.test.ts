import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'

describe.runIf(needs('bash'))('repl-run', () => {
  function run(commands) {
    const terminal = openProgram(['bash', '--norc'], { env: { PS1: 'ready$ ' } })
    return runRecipe('repl-run', { commands, prompt: 'ready\\$ $', error_line: 'bash: .+' }, { terminal })
  }

  test('drives a REPL that has no recipe of its own', async () => {
    const { results } = completed(await run(['n=2', 'for i in 1 2; do\n\techo $((i * n))\ndone']))
    expect(results).toEqual(['', '2\n4'])
  })

  test('stops at an error line', async () => {
    expect(failed(await run(['cd nowhere', 'echo later']))).toContain('nowhere: No such file or directory')
  })
})
