// Scripts that stand in for a model with our tools. A way does a task in a `place`, and makes no mistake. It passes
// `place.measure` the part that the model pays for.
import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { PASSWORD } from '../../test/programs/wizards/index.js'
import { releaseFolder } from '../release.mjs'
import { openTools } from '../tools.mjs'

const PATIENCE = { yield_time_ms: 10_000 }
const MOST_POLLS = 5

/** Measures `script`, which gets a `use` that makes one call. Its result has the `text` that the model reads. */
async function withTools({ cwd, env, measure }, script, { root, afterwards } = {}) {
  const host = { workspace: () => cwd, env: () => env, resolveSecret: async () => PASSWORD }
  const { call, render, close } = await openTools({ root, host, settings: { secrets: ['DB_PASSWORD'] } })
  const using = (read) => async (tool, input) => {
    const result = await call(tool, input)
    return { ...result, text: read(render(tool, result)) }
  }
  try {
    const outcome = await measure((read) => script(using(read)))
    await afterwards?.(using(String), outcome)
  } finally {
    await close()
  }
}

const succeeded = ({ exit_code, text }) => assert.equal(exit_code, 0, text)

export const withAnswers = ({ cmd, answers }, place) =>
  withTools(place, async (use) => succeeded(await use('exec_command', { cmd, answers })))

export const afterALook = ({ cmd, answers }, place) =>
  withTools(place, async (use) => {
    const { job_id } = await use('exec_command', { cmd })
    succeeded(await use('write_stdin', { job_id, answers }))
  })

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

export const withReleasedRecipe = (task, place) =>
  withTools(place, (use) => findAndRun(use, task), { root: releaseFolder() })

/** One call for each input, and one more whenever the next prompt, or the end, has not come yet. */
async function typeTurns(use, { cmd, turns }) {
  let result = await use('exec_command', { cmd })
  let unanswered = result.text
  const { job_id } = result
  async function write(input) {
    result = await use('write_stdin', { job_id, ...input, ...PATIENCE })
    unanswered += result.text
  }
  async function pollUntil(isThere) {
    for (let polls = 0; !isThere(); polls++) {
      assert(polls < MOST_POLLS && result.status !== 'exited', `${cmd} stopped at:\n${unanswered}`)
      await write({})
    }
  }
  for (const [prompt, ...inputs] of turns) {
    await pollUntil(() => prompt.test(unanswered))
    unanswered = ''
    for (const input of inputs) await write(Array.isArray(input) ? { keys: input } : { chars: input })
  }
  await pollUntil(() => result.status === 'exited')
  succeeded(result)
  return job_id
}

export const byHand = (task, place) => withTools(place, (use) => typeTurns(use, task))

/** As `byHand`, and leaves the draft of that session in `kept`. */
export const byHandForDraft = (task, place, kept) =>
  withTools(place, (use) => typeTurns(use, task), {
    async afterwards(use, job_id) {
      kept.draft = await use('draft_recipe', { job_id, save: 'task' })
    },
  })

export function withDraft(_, place, { draft }) {
  assert(draft, 'no draft was made')
  mkdirSync(join(place.cwd, '.dsh/recipes'), { recursive: true })
  writeFileSync(join(place.cwd, draft.saved), draft.yaml)
  // A draft holds every answer but the password.
  const open = Object.entries(parse(draft.yaml).params ?? {}).filter(([, param]) => param.default === undefined)
  const params = Object.fromEntries(open.map(([name]) => [name, PASSWORD]))
  return withTools(place, (use) => findAndRun(use, { recipe: 'project/task', params }))
}
