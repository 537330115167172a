import { expect, test } from 'vitest'
import { eventually, recipeFor, useTools } from './support.js'

const LOST = { deferSeen() {} }

test('output comes again until a result has been delivered', async () => {
  const { exec, write } = useTools()
  const { job_id } = await exec({ cmd: 'echo first; read x; echo second' }, LOST)
  await write({ job_id, chars: 'x\n' }, LOST)
  const deliveries = []
  const again = await write({ job_id }, { deferSeen: (markSeen) => deliveries.push(markSeen) })
  expect(again.output).toBe('first\nx\nsecond\n')
  deliveries[0]()
  expect((await write({ job_id })).output).toBe('')
})

test('a pause that never reached the caller is shown again, and takes no answer until then', async () => {
  const { run } = useTools()
  const steps = [{ expect: 'hello', say: 'greeted' }, { yield: { message: 'Name?', into: 'name' } }]
  const { job_id } = await run({ source: recipeFor('echo hello; read x', { steps, finish: 'close' }) }, LOST)
  await eventually(async () => expect((await run({ job_id }, LOST)).status).toBe('yielded'))
  const again = await run({ job_id, answer: 'blind' })
  expect(again).toMatchObject({ status: 'yielded', message: 'greeted\nName?', output: 'hello\n' })
  expect((await run({ job_id, answer: 'Ada' })).captures).toEqual({ name: 'Ada' })
})
