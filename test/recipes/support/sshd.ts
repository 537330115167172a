import { onTestFinished } from 'vitest'
import { ADMIN, GUEST, startMachine } from './machine.js'
import { freePort, startServer } from './server.js'

const HOST_KEY = '/etc/ssh/test_host_key'

/** A fingerprint that no server has. */
export const OTHER_KEY = `SHA256:${'A'.repeat(43)}`

/** The recipes that log in, each with the parameters of a small job. */
export const SSH_JOBS = {
  'ssh-login': {},
  'ssh-run': { commands: ['touch reached'] },
  'sftp-run': { commands: ['put .profile reached'] },
  'scp-copy': { source: '.profile', target: 'reached' },
  'ssh-copy-id': { path: 'spare' },
}

/**
 * Starts a machine with sshd on loopback. Its guest is the client and its admin the account on the server.
 * The client has an unused key, `spare`.
 *
 * @param {Record<string, string>} [settings] Added to sshd's configuration.
 */
export async function startSshd(settings = {}) {
  const machine = await startMachine()
  const port = await freePort()
  const config = {
    ListenAddress: `127.0.0.1:${port}`,
    HostKey: HOST_KEY,
    PidFile: 'none',
    UsePAM: 'yes',
    KbdInteractiveAuthentication: 'no',
    AcceptEnv: 'LANG LC_*',
    Subsystem: 'sftp internal-sftp',
    ...settings,
  }
  const lines = Object.entries(config).map(([name, value]) => `${name} ${value}\n`)
  machine.write('/etc/ssh/sshd_config', lines.join(''))
  machine.sh(`echo 'account optional pam_exec.so quiet log=/var/log/logins /bin/echo login' >>/etc/pam.d/sshd`)
  machine.sh(`touch /var/log/logins; mkdir /run/sshd; ssh-keygen -q -t ed25519 -N '' -f ${HOST_KEY}`)
  machine.sh("mkdir -m 700 .ssh; ssh-keygen -q -t ed25519 -N '' -f spare", { user: GUEST.user })
  onTestFinished(await startServer([...machine.enter(), '/usr/sbin/sshd', '-D', '-e'], /Server listening/))

  const fingerprint = machine.sh(`ssh-keygen -lf ${HOST_KEY}`).split(' ')[1]
  return {
    machine,
    port,
    fingerprint,
    hostKey: machine.sh(`cut -d' ' -f1,2 ${HOST_KEY}.pub`),
    /** The parameters that every SSH recipe needs to get in. */
    login: { host: '127.0.0.1', port, fingerprint, ...ADMIN },
    /** Options for `runRecipe`. */
    client: machine.as(GUEST.user),
    /** How often the server has let somebody in. */
    logins: () => Number(machine.sh('grep -c ^login /var/log/logins || true')),
    onClient: (script) => machine.sh(script, { user: GUEST.user }),
    onServer: (script) => machine.sh(script, { user: ADMIN.user }),
  }
}
