import { findOnPath, pathsOf, type System, thisSystem } from '../system.js'
import { detectWindowsShells, windowsShellAt } from './detect-windows.js'
import { dialectOf, programNameOf, type Shell } from './shell.js'

// Best first: agents write bash unless told otherwise.
const POSIX_SHELLS = ['bash', 'zsh', 'sh', 'pwsh']
// For a host that was started with a bare PATH, as desktop programs are.
const POSIX_DIRECTORIES = ['/bin', '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin']
// Version 3.2, which cannot be kept and lacks much that agents write. Any other bash comes before it, and so does zsh.
const APPLES_BASH = '/bin/bash'

/** The installed shells, best first. It starts no process. */
export const detectShells = (system: System = thisSystem): Shell[] => [...installedShells(system)]

/** This runs before each command, so it stops looking at the first that will do. */
export function bestShell(system: System): Shell | undefined {
  for (const shell of installedShells(system)) if (!shell.unusable) return shell
  return undefined
}

function* installedShells(system: System): Generator<Shell> {
  if (system.platform === 'win32') return yield* detectWindowsShells(system)
  let oldBash: string | undefined
  for (const name of POSIX_SHELLS) {
    for (const path of pathsFor(name, system)) {
      if (system.platform === 'darwin' && path === APPLES_BASH) oldBash = path
      else {
        if (name === 'bash') oldBash = undefined
        yield shellAt(path, system)
        break
      }
    }
    if (name === 'zsh' && oldBash) yield shellAt(oldBash, system)
  }
}

function* pathsFor(name: string, system: System): Generator<string> {
  yield* findOnPath(system, name)
  yield* POSIX_DIRECTORIES.map((directory) => `${directory}/${name}`).filter((path) => system.isProgram(path))
}

/** The name of the setting that chooses the shell on this system. */
export const shellSettingOf = (system: System) => (system.platform === 'win32' ? 'windowsShell' : 'posixShell')

/** A shell by its listed name, its dialect, its program's name on `PATH`, or its path. */
export function findShell(reference: string, cwd: string, system: System = thisSystem): Shell | undefined {
  const windows = system.platform === 'win32'
  const program = windows && !/\.exe$/i.test(reference) ? `${reference}.exe` : reference
  if (/[\\/]/.test(reference)) {
    const path = pathsOf(system).resolve(cwd, program)
    return system.isProgram(path) ? shellAt(path, system) : undefined
  }
  const name = programNameOf(reference)
  const shells = detectShells(system)
  const listed = shells.find((shell) => shell.name === name) ?? shells.find((shell) => shell.dialect === name)
  if (listed) return listed
  const [path] = findOnPath(system, program)
  return path ? shellAt(path, system) : undefined
}

function shellAt(path: string, system: System): Shell {
  if (system.platform === 'win32') return windowsShellAt(path, system)
  return { name: programNameOf(path), dialect: dialectOf(path), path }
}
