import { findOnPath, pathsOf, type System, thisSystem } from '../platform/index.js'
import { detectWindowsShells, windowsShellAt } from './detect-windows.js'
import { dialectOf, programNameOf, type Shell } from './shell.js'

// Best first: agents write bash unless told otherwise.
const POSIX_SHELLS = ['bash', 'zsh', 'sh', 'pwsh']
// For a host that was started with a bare PATH, as desktop programs are.
const POSIX_DIRECTORIES = ['/bin', '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin']

/** The installed shells, best first. It starts no process. */
export function detectShells(system: System = thisSystem): Shell[] {
  if (system.platform === 'win32') return detectWindowsShells(system)
  return POSIX_SHELLS.flatMap((name) => {
    const usual = POSIX_DIRECTORIES.map((directory) => `${directory}/${name}`)
    const path = findOnPath(system, name)[0] ?? usual.find((each) => system.isProgram(each))
    return path ? [shellAt(path, system)] : []
  })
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
