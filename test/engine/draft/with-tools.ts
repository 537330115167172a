import { expect } from 'vitest'
import { parse } from 'yaml'
import { scratch } from '../../support/scratch.js'
import { untilExit } from '../../support/terminals.js'
import { eventually, useTools } from '../../tools/support.js'

/**
 * Uses a command through the tools, and drafts its recipe. Each exchange is the text to wait for, and then what to
 * give `write_stdin`: text is `chars`, and a list is `keys`.
 */
export async function draftByHand(command, exchanges, tools = useTools()) {
  const { job_id } = await tools.exec({ shell: 'bash', yield_time_ms: 1, ...command })
  const { terminal } = tools.sessions.find(job_id)
  for (const [shown, ...inputs] of exchanges) {
    await eventually(() => {
      expect(terminal.screen().text).toContain(shown)
      expect(terminal.readiness().settled).toBe(true)
    })
    for (const input of inputs) {
      const args = typeof input === 'string' ? { chars: input } : Array.isArray(input) ? { keys: input } : input
      await tools.write({ job_id, yield_time_ms: 1000, ...args })
    }
  }
  await untilExit(terminal)
  const { yaml, notes } = await tools.draft({ job_id })
  const { params = {} } = parse(yaml)
  const run = async (given, workdir = scratch()) => ({
    ...(await tools.run({ source: yaml, params: given, workdir })),
    workdir,
  })
  return {
    yaml,
    notes,
    params,
    defaults: Object.fromEntries(Object.entries(params).map(([name, param]) => [name, param.default])),
    folder: tools.folder,
    run,
    /** Resolves to the folder in which the draft has completed. */
    async replay(given, workdir) {
      const result = await run(given, workdir)
      expect(result.status, yaml + result.text).toBe('completed')
      return result.workdir
    },
  }
}
