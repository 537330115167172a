import { findOnPath, pathsOf, type System, thisSystem } from '../../terminal/platform/index.js'
import { detectWindowsShells, windowsShellAt } from './detect-windows.js'
import { dialectOf, programNameOf, type Shell } from './shell.js'

// Best first: agents write bash unless told otherwise.
const POSIX_SHELLS = ['bash', 'zsh', 'sh', 'pwsh']
// For a host that was started with a bare PATH, as desktop programs are.
const POSIX_DIRECTORIES = ['/bin', '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin']

/** The installed shells, best first. It starts no process. */
export const detectShells = (system: System = thisSystem): Shell[] => [...installedShells(system)]

/** This runs before each command, so it stops looking at the first that will do. */
export function bestShell(system: System): Shell | undefined {
  for (const shell of installedShells(system)) if (!shell.unusable) return shell
  return undefined
}

function* installedShells(system: System): Generator<Shell> {
  if (system.platform === 'win32') return yield* detectWindowsShells(system)
  for (const name of POSIX_SHELLS) {
    const usual = POSIX_DIRECTORIES.map((directory) => `${directory}/${name}`)
    const [path = usual.find((each) => system.isProgram(each))] = findOnPath(system, name)
    if (path) yield shellAt(path, system)
  }
}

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
