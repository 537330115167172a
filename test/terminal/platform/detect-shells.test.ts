import { expect, test } from 'vitest'
import { commandArgv } from '../../../src/sessions/shells/shell.js'
import { detectShells, findShell } from '../../../src/terminal/platform/index.js'
import { describedSystem } from '../../sessions/shells/support.js'

const pathsByName = (system) => detectShells(system).map(({ name, path }) => [name, path])

const windows = (Path, programs) =>
  describedSystem(
    'win32',
    {
      Path,
      PROGRAMFILES: 'C:\\Program Files',
      SystemRoot: 'C:\\Windows',
      SystemDrive: 'C:',
      LOCALAPPDATA: 'C:\\Users\\u\\AppData\\Local',
    },
    programs,
  )

const EVERYTHING = windows('C:\\Windows\\System32', [
  'C:\\Windows\\System32\\bash.exe',
  'C:\\Windows\\System32\\cmd.exe',
  'C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe',
  'C:\\Program Files\\PowerShell\\7\\pwsh.exe',
  'C:\\Program Files\\Git\\bin\\bash.exe',
  'C:\\Program Files\\Git\\cmd\\git.exe',
  'C:\\msys64\\usr\\bin\\bash.exe',
  'C:\\msys64\\usr\\bin\\msys-2.0.dll',
  'C:\\cygwin64\\bin\\bash.exe',
  'C:\\cygwin64\\bin\\cygwin1.dll',
  'C:\\Users\\u\\AppData\\Local\\Programs\\Niubash\\niu.exe',
])

test('PATH comes before the usual folders, and its relative entries are ignored', () => {
  const programs = ['bin/bash', 'zsh', '/opt/homebrew/bin/bash', '/bin/bash', '/bin/zsh', '/bin/sh']
  expect(pathsByName(describedSystem('darwin', { PATH: 'bin:.::/opt/homebrew/bin' }, programs))).toEqual([
    ['bash', '/opt/homebrew/bin/bash'],
    ['zsh', '/bin/zsh'],
    ['sh', '/bin/sh'],
  ])
})

test.each([
  ['darwin', [], ['/bin/zsh', '/bin/bash', '/bin/sh']],
  ['darwin', ['/opt/homebrew/bin/bash'], ['/opt/homebrew/bin/bash', '/bin/zsh', '/bin/sh']],
  ['linux', [], ['/bin/bash', '/bin/zsh', '/bin/sh']],
])("on %s with %j, Apple's bash comes after better shells", (platform, more, expected) => {
  const system = describedSystem(platform, { PATH: '/bin' }, ['/bin/bash', '/bin/zsh', '/bin/sh', ...more])
  expect(detectShells(system).map(({ path }) => path)).toEqual(expected)
})

test('Windows shells are found where their installers put them', () => {
  expect(pathsByName(EVERYTHING)).toEqual([
    ['pwsh', 'C:\\Program Files\\PowerShell\\7\\pwsh.exe'],
    ['powershell', 'C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe'],
    ['git-bash', 'C:\\Program Files\\Git\\bin\\bash.exe'],
    ['msys2', 'C:\\msys64\\usr\\bin\\bash.exe'],
    ['cygwin', 'C:\\cygwin64\\bin\\bash.exe'],
    ['niubash', 'C:\\Users\\u\\AppData\\Local\\Programs\\Niubash\\niu.exe'],
    ['wsl', 'C:\\Windows\\System32\\bash.exe'],
  ])
})

test('"bash" on Windows is a usable one, although the launcher of WSL is first on PATH', () => {
  expect(findShell('bash', 'C:\\', EVERYTHING).name).toBe('git-bash')
  expect(findShell('C:/Windows/System32/bash', 'C:\\', EVERYTHING).unusable).toMatch(/Linux machine/)
  expect(findShell('CMD.EXE', 'C:\\', EVERYTHING).unusable).toMatch(/quoting/)
})

test.each(['"D:\\My Tools\\cmd"', 'D:\\My Tools\\usr\\bin'])('Git Bash is found from %s on PATH', (directory) => {
  const files = ['cmd\\git.exe', 'bin\\bash.exe', 'usr\\bin\\bash.exe', 'usr\\bin\\msys-2.0.dll']
  const system = windows(
    directory,
    files.map((file) => `D:\\My Tools\\${file}`),
  )
  expect(pathsByName(system)).toEqual([['git-bash', 'D:\\My Tools\\bin\\bash.exe']])
})

test('a bash.exe on PATH is named by what lies beside it', () => {
  const programs = ['D:\\a\\bash.exe', 'D:\\a\\cygwin1.dll', 'D:\\b\\bash.exe', 'D:\\c\\niu.exe']
  expect(pathsByName(windows('D:\\a;D:\\b;D:\\c', programs))).toEqual([
    ['cygwin', 'D:\\a\\bash.exe'],
    ['niubash', 'D:\\c\\niu.exe'],
    ['bash', 'D:\\b\\bash.exe'],
  ])
})

test('MSYS2 starts as a login shell that stays in the working directory', () => {
  expect(commandArgv(findShell('msys2', 'C:\\', EVERYTHING), 'ls')).toEqual([
    'C:\\msys64\\usr\\bin\\env.exe',
    'CHERE_INVOKING=1',
    'MSYS2_PATH_TYPE=inherit',
    '/usr/bin/bash',
    '-l',
    '-c',
    'ls',
  ])
})
