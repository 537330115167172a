import { delimiter, resolve } from 'node:path'
import { thisSystem, WINDOWS } from './system.js'

const DEFAULT_PATH = '/usr/local/bin:/usr/bin:/bin'

/** The file that would run for `name`, as a shell in `cwd` with `env` would find it. */
export function findProgram(
  name: string,
  env: Readonly<Record<string, string | undefined>>,
  cwd: string,
): string | undefined {
  const isPath = name.includes('/') || (WINDOWS && name.includes('\\'))
  const folders = isPath ? [''] : (env.PATH ?? env.Path ?? DEFAULT_PATH).split(delimiter)
  const endings = WINDOWS ? [...(env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').split(';'), ''] : ['']
  const paths = folders.flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending)))
  return paths.find(thisSystem.isProgram)
}
