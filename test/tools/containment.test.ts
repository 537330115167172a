import { expect, onTestFinished, test, vi } from 'vitest'
import { eventually, GATE, isAlive, pidIn, release, useTools } from './support.js'

const fail = () => {
  throw new Error('out of order')
}

test.each([
  ['reading its output', ({ transcript }) => vi.spyOn(transcript, 'append').mockImplementation(fail)],
  ['a timer', (terminal) => terminal.clock.setTimeout(fail, 1)],
])('an error in %s ends that terminal alone, and says why', async (_, breakIt) => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const { exec, write, sessions, folder } = useTools()
  const other = await exec({ cmd: 'read word; echo "got $word"' })
  const cmd = `trap 'exit 0' TERM; echo "pid $$."; ${GATE}; echo more; read x`
  const { job_id, output } = await exec({ cmd, wait_for: 'pid \\d+\\.' })

  breakIt(sessions.find(job_id).terminal)
  release(folder)
  await eventually(() => expect(sessions.find(job_id).exit).toBeDefined())

  const result = await write({ job_id })
  expect(result).toMatchObject({ status: 'exited', signal: expect.stringMatching(/^SIG/) })
  expect(result.hint).toContain('dsh-expect failed while it handled this terminal (out of order)')
  expect(isAlive(pidIn(output))).toBe(false)
  expect((await write({ job_id: other.job_id, chars: 'this\n' })).output).toContain('got this')
})
