// Scripts that stand in for a model with our tools. A way does a task in a `place`, and makes no mistake. It passes
// `place.measure` the part that the model pays for.
import assert from 'node:assert/strict'
import { PASSWORD } from '../../test/programs/wizards/index.js'
import { openTools } from './tools.mjs'
import { callsOf } from './turns.mjs'

/** Measures `script`, which gets a `use` that makes one call. Its result has the `text` that the model reads. */
async function withTools({ cwd, env, measure }, script) {
  const host = { workspace: () => cwd, env: () => env, resolveSecret: async () => PASSWORD }
  const { call, render, close } = await openTools({ host, settings: { secrets: ['DB_PASSWORD'] } })
  const using = (read) => async (tool, input) => {
    const result = await call(tool, input)
    return { ...result, text: read(render(tool, result)) }
  }
  try {
    await measure((read) => script(using(read)))
  } finally {
    await close()
  }
}

const succeeded = ({ exit_code, text }) => assert.equal(exit_code, 0, text)

export const inOneCall = ({ cmd, answers, steps }, place) =>
  withTools(place, async (use) => succeeded(await use('exec_command', { cmd, answers, steps })))

async function findAndRun(use, { recipe, params, replies = [] }) {
  const { text } = await use('list_recipes', { query: recipe })
  assert(text.includes(recipe), text)
  let result = await use('run_recipe', { recipe, params })
  for (const answer of replies) {
    assert.equal(result.reason, 'asked', result.text)
    result = await use('run_recipe', { job_id: result.job_id, answer })
  }
  assert.equal(result.status, 'completed', result.text)
}

export const withRecipe = (task, place) => withTools(place, (use) => findAndRun(use, task))

/** A move as `steps`. The last of them waits for the next question. */
function stepsOf({ inputs, until }) {
  const steps = inputs.map((input) => (Array.isArray(input) ? { keys: input } : { chars: input }))
  return until ? [...steps.slice(0, -1), { ...steps.at(-1), wait_for: until.source }] : steps
}

/** The keys and looks of the tmux script, as `steps`. */
export const withKeys = (task, place) =>
  withTools(place, async (use) => {
    const [first, ...rest] = callsOf(task).map((moves) => moves.flatMap(stepsOf))
    let result = await use('exec_command', { cmd: task.cmdForKeys ?? task.cmd, steps: first })
    for (const steps of rest) result = await use('write_stdin', { job_id: result.job_id, steps })
    if (result.status !== 'exited') result = await use('write_stdin', { job_id: result.job_id, yield_time_ms: 10_000 })
    succeeded(result)
  })
