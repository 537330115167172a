import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { systemTests } from './support/machine.js'
import { completed, runRecipe } from './support/run.js'
import { refusingPort } from './support/server.js'
import { startSshd } from './support/sshd.js'

describe.runIf(systemTests('/usr/sbin/sshd'))('ssh-wait', () => {
  test('waits for a late sshd behind a port that is already open, and neither logs in nor keeps its key', async () => {
    const { port, client, logins, onClient } = await startSshd()
    // As a virtual machine's forwarded port does, this hangs up until the server behind it has started.
    let tries = 0
    const forwarder = createServer((socket) => {
      if (++tries <= 3) return socket.destroy()
      const server = connect(port, '127.0.0.1')
      socket
        .on('error', () => server.destroy())
        .pipe(server.on('error', () => socket.destroy()))
        .pipe(socket)
    })
    await once(forwarder.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void forwarder.close())

    const params = { host: '127.0.0.1', port: forwarder.address().port, interval: '50ms' }
    expect(completed(await runRecipe('ssh-wait', params, client))).toEqual({})
    expect([tries, logins(), onClient('ls .ssh')]).toEqual([4, 0, ''])
  })

  test('fails when the time is over', async () => {
    const params = { host: '127.0.0.1', port: await refusingPort(), config: '/dev/null', interval: '1m', timeout: '2s' }
    expect(await runRecipe('ssh-wait', params)).toMatchObject({ status: 'failed', reason: 'deadline' })
  })
})
