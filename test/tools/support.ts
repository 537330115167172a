import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { expect, onTestFinished, vi } from 'vitest'
import { createToolbox } from '../../src/tools/index.js'
import { scratch } from '../support/scratch.js'

/** So long that a call which returns has had a reason to. */
export const PATIENT = { defaultYieldTimeMs: 600_000, pollYieldTimeMs: 600_000 }

/** Shell text that works, without reading the terminal, until `release(folder)`. */
export const GATE = 'until [ -e go ]; do sleep 0.02; done; rm go'

export const ASKER = { cmd: 'echo pid $$; read x' }

export const release = (folder) => writeFileSync(join(folder, 'go'), '')

export const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 20 })

export function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

export const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join('')

export const pidIn = (text) => Number(/pid (\d+)/.exec(text)[1])

/** Inline source for a recipe that runs a bash script. */
export const recipeFor = (script, rest) => JSON.stringify({ spawn: ['bash', '-c', script], ...rest })

const ajv = new Ajv()

/** The tools for one caller in a scratch workspace. A result is checked against its schema, and gains its `text`. */
export function useTools(settings = {}, host = {}) {
  const folder = scratch()
  vi.stubEnv('DSH_HOME', scratch())
  const toolbox = createToolbox({ ...PATIENT, ...settings })
  onTestFinished(() => vi.unstubAllEnvs())

  function openCaller() {
    const sessions = toolbox.openSessions({ workspace: () => folder, ...host })
    onTestFinished(() => sessions.closeAll())
    const caller = (name) => async (args, extras) => {
      const tool = toolbox.tools.find((each) => each.name === toolbox.names[name])
      const result = await tool.execute(args, { sessions, ...extras })
      expect(ajv.validate(tool.outputSchema, result) || ajv.errorsText()).toBe(true)
      return { ...result, text: tool.render(result) }
    }
    return {
      sessions,
      call: (name, args) => caller(name)(args),
      exec: caller('exec_command'),
      write: caller('write_stdin'),
      run: caller('run_recipe'),
      list: caller('list_recipes'),
      manage: caller('manage_session'),
      draft: caller('draft_recipe'),
    }
  }

  return { folder, toolbox, openCaller, ...openCaller() }
}

/** Polls from the result `page` until the program has ended and all its output is read. */
export async function readToEnd(page, poll) {
  const rest = page.job_id ? await readToEnd(await poll({ job_id: page.job_id }), poll) : { output: '', dropped: 0 }
  return { output: page.output + rest.output, dropped: (page.dropped_bytes ?? 0) + rest.dropped }
}
