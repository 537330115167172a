import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { needs } from '../support/programs.js'
import { eventually, isAlive, useTools } from '../tools/support.js'

test.runIf(needs('gpg', 'pinentry-curses'))("pinentry is seen to wait, though it is not gpg's child", async () => {
  const { exec, write, folder } = useTools({ secrets: ['PHRASE'] }, { resolveSecret: async () => 'long enough 42' })
  const gpg = (program, ...args) => execFileSync(program, ['--homedir', folder, ...args], { stdio: 'pipe' })
  writeFileSync(join(folder, 'gpg-agent.conf'), 'pinentry-program /usr/bin/pinentry-curses\ns2k-count 65536\n')
  writeFileSync(join(folder, 'note'), 'hello')
  onTestFinished(() => gpg('gpgconf', '--kill', 'all'))

  const asked = await exec({ cmd: 'GPG_TTY=$(tty) gpg --homedir "$PWD" --symmetric note' })
  expect(asked).toMatchObject({ status: 'waiting', question: { kind: 'password' } })
  const again = await write({ job_id: asked.job_id, secret: 'PHRASE' })
  expect(again.question.text).toContain('re-enter')
  expect((await write({ job_id: asked.job_id, secret: 'PHRASE' })).exit_code).toBe(0)
  const open = ['--batch', '--pinentry-mode=loopback', '--passphrase=long enough 42', '-d', join(folder, 'note.gpg')]
  expect(String(gpg('gpg', ...open))).toBe('hello')
})

test.runIf(needs('gpg', 'pinentry-curses'))(
  'closing the terminal ends its pinentry, and spares the agent',
  async () => {
    const { exec, manage, folder } = useTools()
    const pinentry = '#!/bin/sh\necho $$ $PPID >"$0.ids"; exec pinentry-curses "$@"\n'
    writeFileSync(join(folder, 'pinentry'), pinentry, { mode: 0o755 })
    writeFileSync(join(folder, 'gpg-agent.conf'), `pinentry-program ${folder}/pinentry\ns2k-count 65536\n`)
    onTestFinished(() => void execFileSync('gpgconf', ['--homedir', folder, '--kill', 'all']))

    const { job_id, question } = await exec({ cmd: 'GPG_TTY=$(tty) gpg --homedir "$PWD" --symmetric pinentry' })
    expect(question.kind).toBe('password')
    const [helper, agent] = readFileSync(join(folder, 'pinentry.ids'), 'utf8').split(' ').map(Number)
    onTestFinished(() => isAlive(helper) && process.kill(helper, 'SIGKILL'))
    await manage({ action: 'close', job_id })
    await eventually(() => expect(isAlive(helper)).toBe(false))
    expect(isAlive(agent)).toBe(true)
  },
)
