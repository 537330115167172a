import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from '../recipes/support/machine.js'
import { startSshd } from '../recipes/support/sshd.js'
import { scratch } from '../support/scratch.js'
import { useDsh } from './support/dsh.js'

const WAIT = { yield_time_ms: 120_000 }

describe.runIf(systemTests('/usr/sbin/sshd', 'bwrap'))('SSH with a password, in the harness under bubblewrap', () => {
  const dsh = useDsh()

  /** Plays the model in a workspace whose ssh configuration leads to a test server and keeps ssh out of ~/.ssh. */
  async function chat(password, script) {
    const server = await startSshd()
    const workspace = scratch()
    const outside = scratch()
    const config = `Port ${server.port}\nUser ${ADMIN.user}\nPubkeyAuthentication no\nIdentityFile none\nUserKnownHostsFile ${outside}/known_hosts\n`
    writeFileSync(join(workspace, 'ssh_config'), config)
    const options = {
      cwd: workspace,
      env: { TEST_LOGIN: password },
      patch: [{ id: 'dsh-expect', config: { secrets: ['TEST_LOGIN'] } }],
    }

    const { requests, log } = await dsh.chat(options, (call) => {
      const run = (recipe, params) =>
        call('run_recipe', {
          recipe,
          params: { host: '127.0.0.1', config: 'ssh_config', ...params },
          secrets: { password: 'TEST_LOGIN' },
          ...WAIT,
        })
      return script({ ...server, workspace, outside, call, run })
    })
    expect(JSON.stringify(requests) + log).not.toContain(password)
  }

  test('runs commands and fetches a file in one call each', () =>
    chat(ADMIN.password, async ({ call, run, fingerprint, workspace, outside, onServer }) => {
      expect(await call('exec_command', { cmd: 'cat /proc/$PPID/comm', ...WAIT })).toMatch(/^bwrap$/m)

      const ran = await run('ssh-run', { fingerprint, commands: ['id -un >who', 'echo $((6 * 7))nd'] })
      expect(ran).toContain('[status: completed]')
      expect(ran).toContain('42nd')
      expect(ran).toMatch(/known_hosts is read-only.*sandbox_permissions/)
      expect(onServer('cat who')).toBe(ADMIN.user)
      expect(readdirSync(outside)).toEqual([])

      const copy = { fingerprint, known_hosts: 'hosts', direction: 'download', source: 'who', target: '.' }
      expect(await run('scp-copy', copy)).toContain('[status: completed]')
      expect(readFileSync(join(workspace, 'who'), 'utf8')).toBe(`${ADMIN.user}\n`)
      expect(readFileSync(join(workspace, 'hosts'), 'utf8')).toContain('ssh-ed25519')
    }))

  test('asks about the host key, then leaves a login open for typing', () =>
    chat(ADMIN.password, async ({ call, run, fingerprint, onServer }) => {
      const paused = await run('ssh-login')
      expect(paused).toContain('[status: yielded]')
      expect(paused).toContain(fingerprint)

      const [, job_id] = paused.match(/\[job_id: (\S+)\]/)
      expect(await call('run_recipe', { job_id, answer: 'yes', ...WAIT })).toContain('[status: completed]')
      await call('write_stdin', { job_id, chars: 'echo typed >note; echo $((6 * 7))nd\n', wait_for: '42nd', ...WAIT })
      expect(onServer('cat note')).toBe('typed')
    }))

  test('types a wrong password once', () =>
    chat('not this one', async ({ run, fingerprint, machine }) => {
      const refused = await run('ssh-run', { fingerprint, commands: ['true'] })
      expect(refused).toContain('[status: failed]')
      expect(refused).toContain('Permission denied')
      expect(machine.refusedPasswords()).toEqual(['not this one'])
    }))
})
