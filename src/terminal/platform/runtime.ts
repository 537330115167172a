import { UsageError } from '../errors.js'

const OTHER_RUNTIMES = { bun: 'Bun', deno: 'Deno' }

/** Bun and Deno pose as Node, but their streams never deliver a terminal's output, so every program would seem silent. */
export function requireNode(): void {
  for (const [key, name] of Object.entries(OTHER_RUNTIMES)) {
    if (process.versions[key]) throw new UsageError(`Node.js is needed, and this is ${name}. Run it with \`node\`.`)
  }
}
