import { mkdirSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { medians } from '../measure.mjs'
import { importTools, openTools } from '../tools.mjs'
import { TASKS } from './tasks.mjs'
import { WAYS } from './ways.mjs'

const QUIET_NPM = { npm_config_offline: 'true', npm_config_update_notifier: 'false' }

/** Does a task once, in a new folder and with a new home, and counts what the model pays. */
async function attempt(task, way, folder) {
  const HOME = mkdtempSync(join(folder, 'home-'))
  const cwd = join(HOME, 'work')
  mkdirSync(cwd)
  const env = { PATH: process.env.PATH, HOME, LANG: 'C.UTF-8', ...QUIET_NPM }
  const { call, render, close } = await openTools({ host: { workspace: () => cwd, env: () => env } })
  const texts = []
  const read = (tool, result) => texts[texts.push(render(tool, result)) - 1]
  try {
    task.prepare?.(cwd)
    const began = performance.now()
    await way(task, call, read)
    const seconds = (performance.now() - began) / 1000
    task.check(cwd, texts.join('\n'))
    return { calls: texts.length, bytes: Buffer.byteLength(texts.join('')), seconds }
  } finally {
    await close()
    task.tidy?.(cwd)
  }
}

/** For each task, the median `calls`, `bytes` and `seconds` of each way, and the bytes of looking its recipe up. */
export async function measureTasks({ repeats, folder }) {
  const catalogue = await openTools()
  const rows = []
  for (const task of TASKS) {
    const samples = Object.entries(WAYS).map(([name, way]) => ({ name, way, taken: [] }))
    for (let round = 0; round < repeats(3); round++) {
      for (const { way, taken } of samples) taken.push(await attempt(task, way, folder))
    }
    const found = await catalogue.call('list_recipes', { query: task.recipe })
    rows.push({
      recipe: task.recipe,
      questions: task.answers?.length ?? 0,
      lookupBytes: Buffer.byteLength(catalogue.render('list_recipes', found)),
      ways: Object.fromEntries(samples.map(({ name, taken }) => [name, medians(taken)])),
    })
  }
  return rows
}

/** The bytes that the tools add to every request, in their longest form: that of a host with a sandbox. */
export async function measureDefinitions() {
  const { tools, instructions } = (await importTools()).createToolbox({}, { sandboxed: true })
  const definitions = tools.map(({ name, description, inputSchema }) => ({
    type: 'function',
    function: { name, description, parameters: inputSchema },
  }))
  return Buffer.byteLength(JSON.stringify(definitions) + instructions)
}
