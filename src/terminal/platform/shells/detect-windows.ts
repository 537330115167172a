import { win32 } from 'node:path'
import { findOnPath, type System, variableOf } from '../system.js'
import { dialectOf, programNameOf, type Shell } from './shell.js'

const WSL_REASON =
  'it runs commands in a Linux machine of its own, where Windows paths, signals and the sandbox do not reach'
const CMD_REASON = 'cmd has quoting rules of its own, so a command would not arrive as written'

// Best first. `bash` is any other bash.exe on PATH.
const ORDER = ['pwsh', 'powershell', 'git-bash', 'msys2', 'cygwin', 'niubash', 'bash', 'zsh', 'wsl']

const ON_PATH = ['pwsh.exe', 'powershell.exe', 'bash.exe', 'niu.exe', 'zsh.exe', 'wsl.exe']

/** Where installers put them, each under the folder that a variable names. */
const USUAL_PLACES = [
  ['ProgramFiles', 'PowerShell/7/pwsh.exe'],
  ['SystemRoot', 'System32/WindowsPowerShell/v1.0/powershell.exe'],
  ['ProgramFiles', 'Git/bin/bash.exe'],
  ['ProgramFiles(x86)', 'Git/bin/bash.exe'],
  ['LOCALAPPDATA', 'Programs/Git/bin/bash.exe'],
  ['USERPROFILE', 'scoop/apps/git/current/bin/bash.exe'],
  ['SystemDrive', 'msys64/usr/bin/bash.exe'],
  ['USERPROFILE', 'scoop/apps/msys2/current/usr/bin/bash.exe'],
  ['SystemDrive', 'cygwin64/bin/bash.exe'],
  ['SystemDrive', 'cygwin/bin/bash.exe'],
  ['LOCALAPPDATA', 'Programs/Niubash/niu.exe'],
  ['ProgramFiles', 'Niubash/niu.exe'],
  ['SystemRoot', 'System32/wsl.exe'],
] as const

export function detectWindowsShells(system: System): Shell[] {
  const usual = USUAL_PLACES.flatMap(([variable, place]) => {
    const root = variableOf(system, variable)
    return root ? [win32.join(`${root}\\`, place)] : []
  })
  // Git's installer puts only its cmd folder on PATH.
  const besideGit = [...findOnPath(system, 'git.exe')].map((git) => win32.join(git, '../../bin/bash.exe'))
  const shells = [...ON_PATH.flatMap((program) => [...findOnPath(system, program)]), ...besideGit, ...usual]
    .filter((path) => system.isProgram(path))
    .map((path) => windowsShellAt(path, system))
  return ORDER.flatMap((name) => shells.find((shell) => shell.name === name) ?? [])
}

/** Several products ship a bash.exe. What lies beside it tells them apart, wherever they were installed. */
export function windowsShellAt(path: string, system: System): Shell {
  const program = programNameOf(path)
  const near = (relative: string) => win32.join(path, '..', relative)
  const has = (relative: string) => system.isProgram(near(relative))
  const shell: Shell = { name: program, dialect: dialectOf(path), path }

  if (program === 'wsl' || /\\(system32|sysnative|windowsapps)\\bash\.exe$/i.test(path)) {
    return { name: 'wsl', dialect: 'other', path, unusable: WSL_REASON }
  }
  if (program === 'cmd') return { ...shell, unusable: CMD_REASON }
  if (program === 'niu' || program === 'niubash') return { ...shell, name: 'niubash' }
  if (program !== 'bash') return shell
  if (has('../cmd/git.exe')) return { ...shell, name: 'git-bash' }
  // Only the bash.exe in Git's own bin folder sets up PATH.
  if (has('../../cmd/git.exe')) return { ...shell, name: 'git-bash', path: near('../../bin/bash.exe') }

  // These two find their own tools only as login shells, which leave the working directory unless told not to.
  const launcher = [near('env.exe'), 'CHERE_INVOKING=1', 'MSYS2_PATH_TYPE=inherit', '/usr/bin/bash', '-l']
  if (has('msys-2.0.dll')) return { ...shell, name: 'msys2', launcher }
  return has('cygwin1.dll') ? { ...shell, name: 'cygwin', launcher } : shell
}
