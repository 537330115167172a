import { describe, expect, test } from 'vitest'
import { systemTests } from './support/machine.js'
import { asked, completed, failed, startRecipe } from './support/run.js'
import { OTHER_KEY, SSH_JOBS, startSshd } from './support/sshd.js'

describe.runIf(systemTests('/usr/sbin/sshd')).each(Object.entries(SSH_JOBS))('ssh-host-key in %s', (recipe, job) => {
  /** The client is set to trust any key in silence, which no recipe may follow. */
  async function startCareless() {
    const server = await startSshd()
    const { fingerprint: _, ...login } = server.login
    server.onClient("printf 'StrictHostKeyChecking no\nLogLevel QUIET\n' >.ssh/config")
    const start = (params, options = server.client) => startRecipe(recipe, { ...login, ...job, ...params }, options)
    return { ...server, start }
  }

  function expectNoContact({ onClient, logins }) {
    expect(onClient('ls .ssh')).toBe('config')
    expect(logins()).toBe(0)
  }

  test('shows the fingerprint of an unknown host, and remembers the key once it is trusted', async () => {
    const { start, fingerprint, onClient, logins } = await startCareless()
    const { stopped, resume } = start()

    expect(asked(await stopped())).toMatchObject({
      message: expect.stringContaining(fingerprint),
      choices: ['yes', 'no'],
    })
    expect(completed(await resume('yes')).host_key).toBe(fingerprint)
    expect(logins()).toBeGreaterThan(0)
    expect(onClient('ssh-keygen -lf .ssh/known_hosts')).toContain(fingerprint)
  })

  test('stops at a no', async () => {
    const server = await startCareless()
    const { stopped, resume } = server.start()

    asked(await stopped())
    const result = await resume('no')
    expect(failed(result)).toContain(`${server.fingerprint} was not trusted`)
    expect(result.hint).toBeUndefined()
    expectNoContact(server)
  })

  test('fails when the key is not the expected one', async () => {
    const server = await startCareless()
    const result = await server.start({ fingerprint: OTHER_KEY }).stopped()

    expect(failed(result)).toBe(`The host key is ${server.fingerprint}, not the expected ${OTHER_KEY}.`)
    expectNoContact(server)
    expect(() => server.start({ fingerprint: 'yes' })).toThrow(/"fingerprint"/)
  })

  test('fails on a changed key, even the expected one, and leaves known_hosts alone', async () => {
    const { start, port, fingerprint, onClient, logins } = await startCareless()
    onClient(`echo "[127.0.0.1]:${port} $(cat spare.pub)" >.ssh/known_hosts`)
    const before = onClient('cat .ssh/known_hosts')
    const message = failed(await start({ fingerprint }).stopped())

    expect(message).toContain(`REMOTE HOST IDENTIFICATION HAS CHANGED! The host key is now ${fingerprint}.`)
    expect(message).toContain('.ssh/known_hosts:1')
    expect(onClient('cat .ssh/known_hosts')).toBe(before)
    expect(logins()).toBe(0)
  })

  test('goes on when known_hosts is read-only, and says how to escalate', async () => {
    const { start, fingerprint, onClient, logins } = await startCareless()
    onClient('install -m 400 /dev/null .ssh/known_hosts')
    const result = await start({ fingerprint }).stopped()

    completed(result)
    expect(result.hint).toMatch(/known_hosts is read-only.*sandbox_permissions/)
    expect(logins()).toBeGreaterThan(0)
  })

  test('names the sandbox when ssh cannot ask', async () => {
    const server = await startCareless()
    const withoutTty = { wrap: [...server.client.wrap, 'setsid', '--wait'] }
    const result = await server.start({ fingerprint: server.fingerprint }, withoutTty).stopped()

    expect(failed(result)).toBe('Host key verification failed.')
    expect(result.hint).toMatch(/\/dev\/tty.*sandbox_permissions.*bubblewrap/)
    expectNoContact(server)
  })
})
