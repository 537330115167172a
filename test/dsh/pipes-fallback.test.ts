import { expect, test, vi } from 'vitest'
import { NoPtyError } from '../../src/terminal/errors.js'
import { recipeFor } from '../tools/support.js'
import { startHost } from './support.js'

// A machine that has run out of pseudo-terminals.
vi.mock('../../src/terminal/open.js', async (original) => {
  const { openTerminal } = await original()
  return {
    openTerminal(launch, options) {
      if (launch.tty) throw new NoPtyError('no pseudo-terminal is left')
      return openTerminal(launch, options)
    },
  }
})

const source = recipeFor('printf "Name: "; read x; echo "hi $x"', {
  steps: [{ expect: 'Name:', send: 'Ann' }, { expect: 'hi Ann' }],
})

test('without a PTY, commands and recipes run on pipes and say so', async () => {
  const { call } = await startHost()
  const onPipes = { tty: false, exit_code: 0, hint: 'No PTY could be had, so this runs on pipes.' }
  expect(await call('exec_command', { cmd: '[ ! -t 0 ]' })).toMatchObject(onPipes)
  expect(await call('run_recipe', { source })).toMatchObject({ ...onPipes, status: 'completed' })
})

test('with ptyFallback: error, only tty: false runs', async () => {
  const { call } = await startHost({ config: { ptyFallback: 'error' } })
  await expect(call('exec_command', { cmd: 'true' })).rejects.toThrow('no pseudo-terminal is left')
  expect(await call('run_recipe', { source })).toMatchObject({ status: 'failed', reason: 'spawn' })
  expect((await call('exec_command', { cmd: 'true', tty: false })).exit_code).toBe(0)
})
