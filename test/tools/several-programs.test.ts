import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually, isAlive, recipeFor, useTools } from './support.js'

/** A step that runs a bash script for each host, which is its `$0`. */
const forHosts = (script, steps, rest) => ({
  for_each: 'hosts',
  as: 'host',
  run: { spawn: ['bash', '-c', script, '${{ host }}'], steps },
  ...rest,
})
const fleet = (hosts, ...steps) => JSON.stringify({ params: { hosts: { type: 'list', default: hosts } }, steps })

const DONE = [{ expect: { regex: 'done (?<said>.+)\\n' } }]
const ASKS = 'echo $$ > $0.pid; read -p "Key of $0? " x; echo done $0 $x'
const WORKS = 'echo $$ > $0.pid; until [ -e $0.go ]; do sleep 0.02; done; echo done $0'

const pidsIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.pid') && Number(readFileSync(join(folder, name)))) || [])
const started = (folder, count) => eventually(() => expect(pidsIn(folder)).toHaveLength(count))

test('a recipe that only runs others completes in one call, and leaves no terminal', async () => {
  const { run, manage, sessions } = useTools()
  const opened = []
  sessions.on('open', ({ label }) => opened.push(label))
  const result = await run({ source: fleet(['a', 'b'], forHosts('echo done $0', DONE, { id: 'each' })) })
  expect(result.text).toBe('Recipe (inline) completed.\nsaid[0]: a\nsaid[1]: b\n[status: completed]')
  expect(opened).toEqual(['recipe (inline)', 'recipe each for a', 'recipe each for b'])
  expect((await manage({ action: 'list' })).sessions).toEqual([])
})

test('programs queue for maxSessions, outlive the first call, and tell their progress', async () => {
  const { run, exec, write, folder } = useTools({ maxSessions: 2 })
  const first = new AbortController()
  const source = fleet(['a', 'b', 'c', 'd'], forHosts(WORKS, DONE, { parallel: 4 }))
  const { job_id } = await run({ source, yield_time_ms: 0 }, { signal: first.signal })
  first.abort()
  await started(folder, 2)
  await expect(exec({ cmd: 'true' })).rejects.toThrow('maxSessions')
  await expect(write({ job_id, chars: 'x' })).rejects.toThrow('none of their programs is paused')
  writeFileSync(join(folder, 'a.go'), '')
  await started(folder, 3)
  await eventually(async () => expect((await run({ job_id, yield_time_ms: 0 })).text).toContain('1 of 4 done'))
  expect(pidsIn(folder)).toHaveLength(3)
  for (const host of 'bcd') writeFileSync(join(folder, `${host}.go`), '')
  expect((await run({ job_id })).captures.said).toEqual(['a', 'b', 'c', 'd'])
  expect((await exec({ cmd: 'true' })).exit_code).toBe(0)
})

test('programs that run others leave room for them', async () => {
  const steps = [{ run: { spawn: ['echo', 'done', '${{ host }}'], steps: DONE } }, { send: '' }]
  const source = fleet(['a', 'b', 'c'], forHosts('read x', steps, { parallel: 3 }))
  expect((await useTools({ maxSessions: 2 }).run({ source })).captures.said).toEqual(['a', 'b', 'c'])
  expect((await useTools({ maxSessions: 1 }).run({ source })).text).toMatch(/^Recipe \(inline\) failed: .*maxSessions/)
})

test('a run fails at once where no wait would bring room', async () => {
  const { run, exec } = useTools({ maxSessions: 1 })
  await exec({ cmd: 'read x' })
  const result = await run({ source: fleet(['a'], forHosts('true', DONE)) })
  expect(result).toMatchObject({ status: 'failed', reason: 'spawn', message: expect.stringContaining('maxSessions') })
})

test('each pause inside is answered under one job_id, by hand or with answer', async () => {
  const { run, write, manage } = useTools()
  const first = await run({ source: fleet(['a', 'b'], forHosts(ASKS, DONE, { parallel: 2 })) })
  const { job_id } = first
  const hostOf = ({ question }) => /Key of (\w)/.exec(question.text)[1]
  expect((await manage({ action: 'peek', job_id })).output).toContain(first.question.text)
  const typed = await write({ job_id, chars: `key-${hostOf(first)}\n` })
  expect(typed).toMatchObject({ status: 'exited', job_id, output: expect.stringMatching(/^key-\w\ndone/) })
  expect(typed.hint).toContain('A recipe is paused here')
  const second = await run({ job_id })
  expect((await manage({ action: 'list' })).sessions).toMatchObject([{ job_id, recipe: 'yielded' }])
  const done = await run({ job_id, answer: `key-${hostOf(second)}` })
  expect(done).toMatchObject({ status: 'completed', captures: { said: ['a key-a', 'b key-b'] } })
})

test('input is not typed into a program whose pause the caller has not seen', async () => {
  const { run, write, sessions } = useTools()
  const { job_id } = await run({ source: fleet(['a'], forHosts(ASKS, DONE)), yield_time_ms: 0 })
  await eventually(() => expect(sessions.find(job_id).liveRun.status).toBe('yielded'))
  await expect(write({ job_id, chars: 'blind\n' })).rejects.toThrow('paused in another program, so nothing was typed')
  await run({ job_id })
  expect((await run({ job_id, answer: 'seen' })).captures.said).toEqual(['a seen'])
})

test.each(['close', 'cancel'])('%s ends every program, and starts none that was queued', async (how) => {
  const { run, manage, exec, folder } = useTools({ maxSessions: 2 })
  const source = fleet(['a', 'b', 'c'], forHosts(WORKS, DONE, { parallel: 3 }))
  const stop = new AbortController()
  const call = run({ source, ...(how === 'close' && { yield_time_ms: 0 }) }, { signal: stop.signal })
  await started(folder, 2)
  if (how === 'close') await manage({ action: 'close', job_id: (await call).job_id })
  else await Promise.all([stop.abort('stop'), expect(call).rejects.toThrow('Its programs have ended.')])
  expect(pidsIn(folder).map(isAlive)).toEqual([false, false])
  for (const _ of [1, 2]) expect((await exec({ cmd: 'read x' })).status).toBe('waiting')
  expect(existsSync(join(folder, 'c.pid'))).toBe(false)
})

test.each([false, true])(
  'a one-time code is fetched and typed, and nobody sees it (attached: %s)',
  async (attached) => {
    const { run, exec, sessions, folder } = useTools()
    const opened = []
    sessions.on('open', ({ label }) => opened.push(label))
    const script = 'read -sp "Code: " c; echo $c | tee typed'
    const fetch = { spawn: 'echo $((481000 + 516))', steps: [{ expect: { regex: '(?<code>\\d+)\\n' } }] }
    const steps = [{ expect: 'Code:' }, { run: fetch, secret: true }, { send: '${{ code }}' }, { expect: { exit: 0 } }]
    const result = await (attached
      ? run({ job_id: (await exec({ cmd: script })).job_id, source: JSON.stringify({ steps }) })
      : run({ source: recipeFor(script, { steps }) }))
    expect(result).toMatchObject({ status: 'completed', masked: ['code'], exit_code: 0 })
    expect(readFileSync(join(folder, 'typed'), 'utf8')).toBe('481516\n')
    expect(JSON.stringify(result)).not.toContain('481516')
    expect(opened).toHaveLength(1)
  },
)

test("an inner recipe's markers stay out of a pause and a failure", async () => {
  const { run } = useTools()
  const steps = (last) => [{ expect: '> ', send: 'echo ${{ nonce }}=0; echo re""al' }, { expect: 'real' }, last]
  for (const last of [{ expect: '${{ nonce }}=1' }, { expect: '> ', fail: 'no' }]) {
    const result = await run({ source: fleet(['a'], forHosts('PS1="> " sh -i', steps(last))) })
    expect(result.output).toContain('real')
    expect(JSON.stringify(result)).not.toMatch(/n[0-9a-f]{16}|echo/)
  }
})
