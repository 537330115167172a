import { fileURLToPath } from 'node:url'

// The agent's tools are no public export, so they get a bundle of their own, at the depth of dist/.
const BUNDLE = new URL('../.cache/bench-tools.mjs', import.meta.url)

export async function buildTools() {
  const [{ build }, { bundling }] = await Promise.all([import('esbuild'), import('../scripts/build/bundling.mjs')])
  await build({ ...bundling, entryPoints: ['src/tools/index.ts'], outfile: fileURLToPath(BUNDLE) })
}

export async function loadToolbox(options) {
  const { createToolbox } = await import(BUNDLE)
  return createToolbox({}, options)
}

/** The tools with their default settings, as one agent has them. */
export async function openTools(host) {
  const { tools, openSessions } = await loadToolbox()
  const sessions = openSessions(host)
  const toolNamed = (name) => tools.find((tool) => tool.name === name)
  return {
    call: (name, input) => toolNamed(name).execute(input, { sessions }),
    render: (name, result) => toolNamed(name).render(result),
    close: () => sessions.closeAll(),
  }
}
