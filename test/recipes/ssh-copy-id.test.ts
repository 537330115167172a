import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from './support/machine.js'
import { completed, failed, runRecipe, startRecipe } from './support/run.js'
import { startSshd } from './support/sshd.js'

async function startWithNewKey(passphrase = '') {
  const server = await startSshd()
  const publicKey = server.onClient(`ssh-keygen -q -t ed25519 -N '${passphrase}' -f 'my key'; cat 'my key.pub'`)
  const install = (params) => runRecipe('ssh-copy-id', { ...server.login, path: 'my key', ...params }, server.client)
  return { ...server, publicKey, install }
}

describe.runIf(systemTests('/usr/sbin/sshd'))('ssh-copy-id', () => {
  test('installs a key that then logs in', async () => {
    const { port, onClient, install } = await startWithNewKey()
    completed(await install())
    expect(onClient(`ssh -i 'my key' -o BatchMode=yes -p ${port} ${ADMIN.user}@127.0.0.1 id -un`)).toBe(ADMIN.user)
  })

  test('keeps the keys that are there, and does not add a locked key twice', async () => {
    const { publicKey, onServer, install } = await startWithNewKey('open sesame')
    onServer("mkdir -m 700 .ssh; echo '# an older key' >.ssh/authorized_keys")

    completed(await install({ passphrase: 'open sesame' }))
    completed(await install({ passphrase: 'open sesame' }))
    expect(onServer('cat .ssh/authorized_keys')).toBe(`# an older key\n${publicKey}`)
  })

  test('fails in the words of the program when the key is missing or cannot be stored', async () => {
    const { onServer, install } = await startWithNewKey()
    expect(failed(await install({ path: 'missing' }))).toContain('failed to open ID file')

    onServer('mkdir -m 500 .ssh')
    expect(failed(await install())).toMatch(/not installed: .*authorized_keys: Permission denied/)
  })

  test('says how to escalate when ~/.ssh is read-only', async () => {
    const { onClient, install } = await startWithNewKey()
    onClient('chmod 500 .ssh')
    const result = await install()

    expect(failed(result)).toContain('mktemp')
    expect(result.hint).toContain('sandbox_permissions')
  })

  test.each(['-f', '$(id)', '`id`', 'a"b'])(
    'refuses the path %s, which the program would not take as a name',
    (path) => {
      expect(() => startRecipe('ssh-copy-id', { host: '127.0.0.1', path })).toThrow(/path/)
    },
  )
})
