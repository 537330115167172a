import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually, GATE, recipeFor, release, useTools } from './support.js'

/** Like ssh, it listens to the terminal while it works, so its unfinished line is a weak sign of a question. */
const DEVICE = `const say = (text) => process.stdout.write(text)
process.stdin.setRawMode(true).on('data', (typed) => { say('got ' + typed + '\\n'); process.exit() })
say('Erasing flash: ')
const work = setInterval(() => {
  if (!require('fs').existsSync('go')) return
  clearInterval(work)
  say('erased\\nReboot? ')
}, 20)`

async function clearedPause() {
  const notices = new Set()
  const notify = (text) => notices.add(text) && (() => notices.delete(text))
  const tools = useTools({}, { notify })
  const steps = [{ expect: 'erased' }, { expect: { regex: 'got (?<typed>\\w+)' } }]
  const paused = await tools.run({ source: JSON.stringify({ spawn: [process.execPath, '-e', DEVICE], steps }) })
  expect(paused).toMatchObject({ status: 'yielded', step: { id: 'steps.1' } })
  release(tools.folder)
  // The next pause reads like the first, and is news all the same.
  await eventually(() => expect([...notices]).toEqual([expect.stringContaining('paused (unexpected_prompt)')]))
  return { ...tools, job_id: paused.job_id }
}

test('an answer to a pause that has cleared itself is typed by neither tool', async () => {
  const { run, write, job_id } = await clearedPause()
  await expect(write({ job_id, chars: 'y' })).rejects.toThrow('has ended by itself, so nothing was typed')
  const late = await run({ job_id, answer: 'y' })
  expect(late).toMatchObject({ status: 'yielded', step: { id: 'steps.2' } })
  expect(late.hint).toContain('That pause had ended by itself, so answer and goto were not used.')
  await write({ job_id, chars: 'n' })
  expect((await run({ job_id })).captures).toEqual({ typed: 'n' })
})

test('where an abort is no Stop, a cancelled wait holds the run until the next call', async () => {
  const { run, write, folder } = useTools()
  const script = `${GATE}; read -p "Deploy? " x; touch deployed`
  const source = recipeFor(script, { steps: [{ expect: 'Deploy?', send: 'y' }] })
  const { job_id } = await run({ source, yield_time_ms: 0 })
  const cancel = new AbortController()
  const waiting = run({ job_id }, { signal: cancel.signal })
  cancel.abort('timeout')
  await expect(waiting).rejects.toThrow('The run is held')
  release(folder)
  await write({ job_id, wait_for: 'Deploy\\?' })
  expect(await write({ job_id, yield_time_ms: 300 })).toMatchObject({
    output: '',
    hint: expect.stringContaining('held'),
  })
  expect(existsSync(join(folder, 'deployed'))).toBe(false)
  expect((await run({ job_id })).status).toBe('completed')
  expect(existsSync(join(folder, 'deployed'))).toBe(true)
})
