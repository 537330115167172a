import { accessSync, constants, lstatSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { posix, win32 } from 'node:path'
import { attempt } from './attempt.js'

export const WINDOWS = process.platform === 'win32'
export const LINUX = process.platform === 'linux'
export const MACOS = process.platform === 'darwin'

/** Windows has none, nor the job control and signals that come with them. */
export const HAS_PROCESS_GROUPS = !WINDOWS

/** Such a terminal translates between the program's code page and UTF-8 by itself, and drops keys while it starts. */
export const TERMINALS_ARE_CONSOLES = WINDOWS

/** One that the system is sure to have. */
export const UTF8_LOCALE = WINDOWS ? undefined : MACOS ? 'en_US.UTF-8' : 'C.UTF-8'

export const sameVariable = (name: string, other: string): boolean =>
  WINDOWS ? name.toUpperCase() === other.toUpperCase() : name === other

/** In canonical mode the kernel keeps this much of a line, and silently drops the rest. */
export const LINE_LIMIT_BYTES = LINUX ? 4000 : 1000

/** What the search for shells asks of a machine. Tests describe other machines with it. */
export interface System {
  platform: NodeJS.Platform
  env: Readonly<Record<string, string | undefined>>
  isProgram(path: string): boolean
}

export const thisSystem: System = {
  platform: process.platform,
  env: process.env,
  isProgram(path) {
    try {
      // A program from the Microsoft Store is a link that cannot be followed.
      if (WINDOWS) return !lstatSync(path).isDirectory()
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false
      accessSync(path, constants.X_OK)
      return true
    } catch {
      return false
    }
  },
}

/** Undefined for a user with no `HOME` and no passwd entry, as in many containers. */
export const homeFolder = (): string | undefined => attempt(homedir) || undefined

export const pathsOf = (system: System) => (system.platform === 'win32' ? win32 : posix)

export function variableOf(system: System, name: string): string | undefined {
  if (system.platform !== 'win32') return system.env[name]
  return Object.entries(system.env).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
}

/** The matches on `PATH`, in order. Relative entries are left out: they would let a working directory supply the shell. */
export function* findOnPath(system: System, program: string): Generator<string> {
  const paths = pathsOf(system)
  for (const entry of (variableOf(system, 'PATH') ?? '').split(paths.delimiter)) {
    const directory = entry.replace(/^"(.*)"$/, '$1')
    const path = paths.join(directory, program)
    if (paths.isAbsolute(directory) && system.isProgram(path)) yield path
  }
}
