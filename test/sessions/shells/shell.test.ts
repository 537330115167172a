import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { commandArgv } from '../../../src/sessions/shells/shell.js'
import { versionOf } from '../../../src/sessions/shells/version.js'
import { scratch } from '../../support/scratch.js'
import { environmentIn, SHELLS } from './support.js'

const PROFILES = { bash: '.profile', sh: '.profile', zsh: '.zprofile', powershell: '.config/powershell/profile.ps1' }
const VERSIONS = { bash: '$BASH_VERSION', zsh: '$ZSH_VERSION', powershell: '$($PSVersionTable.PSVersion)' }

describe.each(SHELLS)('$name', (shell) => {
  function run(command, options, home = scratch()) {
    const [program, ...args] = commandArgv(shell, command, options)
    return spawnSync(program, args, { env: environmentIn(home), encoding: 'utf8' })
  }

  test('a command arrives as written, and its exit code comes back', () => {
    expect(run(`echo 'a "b" $c é'\n/bin/sh -c 'exit 7' # why`)).toMatchObject({ stdout: 'a "b" $c é\n', status: 7 })
    expect(run(`/bin/sh -c 'exit 7'; echo fine`)).toMatchObject({ stdout: 'fine\n', status: 0 })
  })

  test('a command that starts with a dash is not an option of the shell', () => {
    expect(run('--version').status).not.toBe(0)
  })

  test('only a login shell reads the profile, and none reads the file for interactive shells', () => {
    const home = scratch()
    const profile = join(home, PROFILES[shell.dialect])
    mkdirSync(dirname(profile), { recursive: true })
    writeFileSync(profile, 'echo profile\n')
    for (const name of ['.bashrc', '.zshrc']) writeFileSync(join(home, name), 'echo interactive\n')
    expect(run('echo command', {}, home).stdout).toBe('command\n')
    expect(run('echo command', { login: true }, home).stdout).toContain('profile\ncommand\n')
  })

  test.runIf(VERSIONS[shell.dialect])('the version is the one that the shell knows', async () => {
    expect(await versionOf(shell)).toBe(/^[\d.]+/.exec(run(`echo "${VERSIONS[shell.dialect]}"`).stdout)[0])
  })
})
