import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { UsageError } from './errors.js'
import { homeFolder } from './platform/index.js'

/** `$DSH_HOME`, else `~/.dsh`. Undefined for a user without a home folder. */
export function harnessFolder(env: Readonly<Record<string, string | undefined>> = process.env): string | undefined {
  if (env.DSH_HOME) return env.DSH_HOME
  const home = homeFolder()
  return home ? join(home, '.dsh') : undefined
}

/** Where we keep files for this user. */
export function ownFolder(): string {
  const folder = harnessFolder()
  if (!folder) throw new UsageError('there is no home folder; set HOME or DSH_HOME')
  return join(folder, 'dsh-expect')
}

/** A path in our package. It finds itself by name, which works from its sources and from its build alike. */
export const packagePath = (...parts: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve('dsh-expect/package.json')), ...parts)
