import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from '../../test/support/cache.js'

// The agent's tools are no public export, so they get a bundle of their own, at the depth of dist/.
const BUNDLE = join(ROOT, '.cache', 'bench-tools.mjs')

export async function buildTools() {
  const [{ build }, { bundling }] = await Promise.all([import('esbuild'), import('../../scripts/build/bundling.mjs')])
  await build({ ...bundling, entryPoints: ['src/tools/index.ts'], outfile: BUNDLE })
}

export const importTools = () => import(pathToFileURL(BUNDLE))

/** The tools as one agent has them. */
export async function openTools({ settings, host }) {
  const { tools, openSessions } = (await importTools()).createToolbox(settings)
  const sessions = openSessions(host)
  const toolNamed = (name) => tools.find((tool) => tool.name === name)
  return {
    call: (name, input) => toolNamed(name).execute(input, { sessions }),
    render: (name, result) => toolNamed(name).render(result),
    close: () => sessions.closeAll(),
  }
}
