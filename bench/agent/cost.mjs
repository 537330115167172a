// A task has a `name`, a `cmd`, and in `turns` each prompt with what is typed at it: texts, and lists of keys. A turn
// that chooses from a list has `LOOK` first. `check` proves the effect, from the folder and from all that the model
// read. `env`, `prepare` and `tidy` are optional, and so is `cmdForKeys`, for the ways that type `turns`.
import { mkdirSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { medians } from '../measure.mjs'
import { importTools } from './tools.mjs'

const QUIET_NPM = { npm_config_offline: 'true', npm_config_update_notifier: 'false' }

/** Does a task once, in a new folder and with a new home, and counts what the model pays. */
async function attempt(task, way, { folder, show }) {
  const HOME = mkdtempSync(join(folder, 'home-'))
  const texts = []
  let seconds
  const place = {
    cwd: join(HOME, 'work'),
    env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME, LANG: 'C.UTF-8', ...QUIET_NPM, ...task.env },
    async measure(script) {
      const began = performance.now()
      await script((text) => texts[texts.push(text) - 1])
      seconds = (performance.now() - began) / 1000
    },
  }
  mkdirSync(place.cwd)
  task.prepare?.(place)
  try {
    await way(task, place)
    task.check(place, texts.join('\n'))
    return { calls: texts.length, bytes: Buffer.byteLength(texts.join('')), seconds }
  } finally {
    if (show) console.error(`===== ${task.name}, ${way.name}\n${texts.join('\n-----\n')}`)
    task.tidy?.(place)
  }
}

/** For each task, the median `calls`, `bytes` and `seconds` of each way. One that fails in any round has no figures. */
export async function measureTasks({ tasks, ways, rounds }, setting) {
  const rows = []
  for (const task of tasks) {
    const samples = new Map(Object.keys(ways).map((name) => [name, []]))
    for (let round = 0; round < setting.repeats(rounds); round++) {
      for (const [name, taken] of samples) {
        try {
          taken.push(await attempt(task, ways[name], setting))
        } catch (error) {
          samples.delete(name)
          setting.fault(`${task.name}, ${name}`, error)
        }
      }
    }
    const costs = Object.fromEntries([...samples].map(([name, taken]) => [name, medians(taken)]))
    rows.push({ name: task.name, costs })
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
