import { expect, test } from 'vitest'
import { eventually, isAlive, pidIn, recipeFor, useTools } from './support.js'

test('list shows each terminal with its state', async () => {
  const { exec, manage } = useTools()
  expect((await manage({ action: 'list' })).text).toBe('(no terminals)')
  await exec({ cmd: 'read x' })
  await exec({ cmd: 'false', keep_shell: true, shell: 'sh' })
  expect((await manage({ action: 'list' })).text).toBe(
    'term-1 (read x) 80x24 [status: waiting]\nterm-2 (kept sh) 80x24 [status: idle] [exit code: 1]',
  )
})

test('peek shows the end of the output and consumes nothing', async () => {
  const { exec, manage, write } = useTools()
  const { job_id } = await exec({ cmd: 'seq 9; read x', max_output_tokens: 1 })
  expect((await manage({ action: 'peek', job_id, max_output_tokens: 1 })).output).toBe('8\n9\n')
  expect((await write({ job_id })).output).toBe('3\n4\n5\n6\n7\n8\n9\n')
})

test('resize reaches the program', async () => {
  const { exec, manage, write } = useTools()
  const { job_id } = await exec({ cmd: 'read x; stty size' })
  await expect(manage({ action: 'resize', job_id })).rejects.toThrow('resize needs rows or cols')
  await expect(manage({ action: 'resize', job_id, cols: 9000 })).rejects.toThrow(/cols: expected .* found 9000/)
  await manage({ action: 'resize', job_id, cols: 132 })
  expect((await write({ job_id, chars: '\n' })).output).toContain('24 132\n')
})

test('close ends every process, also one that ignores SIGTERM, and releases a call that waits', async () => {
  const { exec, manage, write } = useTools()
  const { job_id, output } = await exec({ cmd: 'trap "" TERM HUP; sleep 600 & echo pid $!; wait', wait_for: '\n' })
  const waiting = write({ job_id })
  expect((await manage({ action: 'close', job_id })).sessions[0].status).toBe('exited')
  expect(isAlive(pidIn(output))).toBe(false)
  expect((await waiting).hint).toBe('It was ended because it was closed.')
})

test('close fails a paused run as killed', async () => {
  const { run, manage } = useTools()
  const { job_id } = await run({ source: recipeFor('read -p "Name: " x', { steps: [{ expect: 'never' }] }) })
  await manage({ action: 'close', job_id })
  expect(await run({ job_id })).toMatchObject({ status: 'failed', reason: 'killed' })
})

test("no tool reaches another caller's terminal", async () => {
  const { exec, write, openCaller } = useTools()
  const { job_id } = await exec({ cmd: 'read x; echo "got $x"', keep_shell: true })
  const other = openCaller()
  const attempts = [
    () => other.write({ job_id, chars: 'theirs\n' }),
    () => other.write({ session_id: 1 }),
    () => other.exec({ job_id, cmd: 'true' }),
    () => other.run({ job_id }),
    () => other.run({ job_id, source: 'steps: [{ send: theirs }]' }),
    () => other.draft({ job_id }),
    ...['peek', 'resize', 'close'].map((action) => () => other.manage({ action, job_id, rows: 9 })),
  ]
  for (const attempt of attempts) await expect(attempt()).rejects.toThrow(/no terminal "term-1".* Yours: none$/)
  expect((await other.manage({ action: 'list' })).sessions).toEqual([])
  await other.sessions.closeAll()
  expect((await write({ job_id, chars: 'mine\n' })).output).toContain('got mine')
})

test('closing a caller ends a call in flight, and nothing starts afterwards', async () => {
  const { exec, sessions } = useTools()
  const call = exec({ cmd: 'sleep 600' })
  await eventually(() => expect(sessions.all()).toHaveLength(1))
  await sessions.closeAll()
  expect((await call).status).toBe('exited')
  await expect(exec({ cmd: 'true' })).rejects.toThrow('shut down')
})
