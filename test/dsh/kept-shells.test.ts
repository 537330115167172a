import { describe, expect, test, vi } from 'vitest'
import { environmentIn, SHELLS } from '../sessions/shells/support.js'
import { scratch } from '../support/scratch.js'
import { RUNNERS } from './runners.js'
import { startHost } from './support.js'

const POSIX = {
  remember: 'mkdir sub; cd sub; colour=red',
  recall: 'echo "$colour in ${PWD##*/}"',
  lines: 'for word in one two; do\n\techo "$word\t."\ndone',
  prompt: "PS1='changed> '",
  ask: 'printf "Name: "; read name; echo "hi $name"',
  strict: 'set -e; false; echo unreached',
}
const POWERSHELL = {
  remember: '$null = mkdir sub; cd sub; $colour = "red"',
  recall: '"$colour in $(Split-Path -Leaf $PWD)"',
  lines: 'foreach ($word in "one", "two") {\n\t"$word\t."\n}',
  prompt: 'function prompt { "changed> " }',
  ask: '$name = Read-Host "Name"; "hi $name"',
  strict: '$ErrorActionPreference = "Stop"; Get-Item absent; "unre" + "ached"',
}

const PLACES = [
  ['with full access', {}],
  ...RUNNERS.map((runner) => [`under ${runner}`, { runner, mode: 'workspace-write' }]),
]

describe.each(SHELLS)('a kept $name', (shell) => {
  const say = shell.dialect === 'powershell' ? POWERSHELL : POSIX

  async function keep(options) {
    const { call } = await startHost(options)
    for (const [name, value] of Object.entries(environmentIn(scratch()))) vi.stubEnv(name, value)
    const { job_id } = await call('exec_command', { cmd: say.remember, shell: shell.path, keep_shell: true })
    return {
      run: (cmd, args) => call('exec_command', { job_id, cmd, ...args }),
      write: (args) => call('write_stdin', { job_id, ...args }),
    }
  }

  test.each(PLACES)('gives each command a true result, and keeps its state %s', async (_, options) => {
    const { run, write } = await keep(options)
    expect((await run("sh -c 'exit 7'")).exit_code).toBe(7)
    expect(await run(say.lines)).toMatchObject({ output: 'one\t.\ntwo\t.\n', exit_code: 0 })
    expect(await run(say.prompt)).toMatchObject({ output: '', exit_code: 0 })
    expect((await run('echo "unclosed')).exit_code).toBeGreaterThan(0)

    expect(await run(say.ask)).toMatchObject({ status: 'waiting', prompt: expect.stringContaining('Name:') })
    expect(await write({ chars: 'Ann\n' })).toMatchObject({ output: expect.stringContaining('hi Ann\n'), exit_code: 0 })

    await run("sh -c 'echo up; exec sleep 600'", { wait_for: 'up\n' })
    expect((await write({ signal: 'SIGINT' })).exit_code).toBe(130)
    expect(await run(say.recall)).toMatchObject({ output: 'red in sub\n', exit_code: 0 })
    expect(await run('exit 3')).toMatchObject({ exit_code: 3, hint: 'The kept shell has ended.' })
  })

  test('stops a command at its first failure when told to', async () => {
    const { status, exit_code, output } = await (await keep()).run(say.strict)
    expect([status, exit_code]).toEqual(['exited', 1])
    expect(output).not.toContain('unreached')
  })
})
