// Scripts that stand in for a model. Each makes no mistake, and passes every result that it is given to `read`.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'

export const RECIPE = '`run_recipe`'
export const BY_HAND = 'manual tools'
export const POLLING = 'start and poll'

const FIXED_WAIT_MS = 1000
const MOST_POLLS = 60

async function withRecipe({ recipe, params, answers = [] }, call, read) {
  let result = await call('run_recipe', { recipe, params })
  let text = read('run_recipe', result)
  for (const answer of answers) {
    assert.equal(result.reason, 'asked', text)
    result = await call('run_recipe', { job_id: result.job_id, answer })
    text = read('run_recipe', result)
  }
  assert.equal(result.status, 'completed', text)
}

/** One call for each reply, and one more whenever the next prompt, or the end, has not come yet. */
async function byHand({ cmd, turns }, call, read) {
  let result
  let unanswered = ''
  async function use(tool, input) {
    result = await call(tool, input)
    unanswered += read(tool, result)
  }
  async function pollUntil(isThere) {
    for (let polls = 0; !isThere(); polls++) {
      assert(polls < MOST_POLLS && result.status !== 'exited', `${cmd} stopped at:\n${unanswered}`)
      await use('write_stdin', { job_id: result.job_id, yield_time_ms: 10_000 })
    }
  }

  await use('exec_command', { cmd })
  for (const [prompt, reply] of turns) {
    await pollUntil(() => prompt.test(unanswered))
    unanswered = ''
    const input = Array.isArray(reply) ? { keys: reply } : { chars: `${reply}\n` }
    await use('write_stdin', { job_id: result.job_id, ...input, yield_time_ms: 10_000 })
  }
  await pollUntil(() => result.status === 'exited')
  assert.equal(result.exit_code, 0, unanswered)
}

/** Makes each call last a fixed time unless the program ends, as in a tool that cannot tell that a program waits. */
const withFixedWait = (call) => async (tool, input) => {
  const until = performance.now() + FIXED_WAIT_MS
  let result = await call(tool, { ...input, yield_time_ms: 0 })
  let { output } = result
  while (result.status !== 'exited' && performance.now() < until) {
    await sleep(20)
    result = await call('write_stdin', { job_id: result.job_id, yield_time_ms: 0 })
    output += result.output
  }
  return { ...result, output }
}

export const WAYS = {
  [RECIPE]: withRecipe,
  [BY_HAND]: byHand,
  [POLLING]: (task, call, read) => byHand(task, withFixedWait(call), read),
}
