import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { untilShown } from '../support/terminals.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'

describe.runIf(needs('bash'))('repl-command', () => {
  async function run(command) {
    const terminal = openProgram(['bash', '--norc'], { env: { PS1: 'ready$ ', PS2: 'more> ' } })
    await untilShown(terminal, 'ready$')
    const params = { command, prompt: 'ready\\$ $', continuation: 'more> $', terminator: '}' }
    return runRecipe('repl-command', params, { terminal })
  }

  test('ends a statement that was left open', async () => {
    expect(completed(await run('{ echo $((6 * 7))')).results).toBe('42')
  })

  test('fails where the terminator does not end it', async () => {
    expect(failed(await run('echo "open'))).toContain('incomplete')
  })
})
