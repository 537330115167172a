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
    // The default, which resists quantum computers, is most of what a login costs.
    KexAlgorithms: 'curve25519-sha256',
    ...settings,
  }
  const lines = Object.entries(config).map(([name, value]) => `${name} ${value}\n`)
  const setUp = `cat >/etc/ssh/sshd_config
    echo 'account optional pam_exec.so quiet log=/var/log/logins /bin/echo login' >>/etc/pam.d/sshd
    touch /var/log/logins; mkdir /run/sshd; ssh-keygen -q -t ed25519 -N '' -f ${HOST_KEY}
    ssh-keygen -lf ${HOST_KEY} | cut -d' ' -f2; cut -d' ' -f1,2 ${HOST_KEY}.pub`
  const [fingerprint, hostKey] = machine.sh(setUp, { input: lines.join('') }).split('\n')
  machine.sh("mkdir -m 700 .ssh; ssh-keygen -q -t ed25519 -N '' -f spare", { user: GUEST.user })
  onTestFinished(await startServer([...machine.enter(), '/usr/sbin/sshd', '-D', '-e'], /Server listening/))

  return {
    machine,
    port,
    fingerprint,
    hostKey,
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

export const JUMP_PASSWORD = 'jump pass $3'

/**
 * Starts a server that the client knows as `inner`, and reaches through a second sshd. The jump host has the same
 * address and account, so its questions read just like the server's, but it takes only `JUMP_PASSWORD`.
 */
export async function startBehindJumpHost(settings = {}) {
  const server = await startSshd(settings)
  const { machine } = server
  const port = await freePort()
  machine.write('/etc/jump-password', JUMP_PASSWORD)
  // sshd takes the name of its PAM service from its own name.
  machine.write(
    '/usr/local/bin/check-jump',
    '#!/bin/sh\ntr -d "\\0" >/tmp/given; { cat /tmp/given; echo; } >>/var/log/jump; cmp -s /tmp/given /etc/jump-password\n',
  )
  machine.write(
    '/etc/pam.d/jumpd',
    'auth [success=ok ignore=ignore default=die] pam_exec.so quiet expose_authtok /usr/local/bin/check-jump\n' +
      'auth required pam_permit.so\naccount required pam_permit.so\nsession required pam_permit.so\n',
  )
  machine.sh(`chmod +x /usr/local/bin/check-jump; touch /var/log/jump; cp /usr/sbin/sshd /usr/sbin/jumpd
    sed 's/^ListenAddress .*/ListenAddress 127.0.0.1:${port}/' /etc/ssh/sshd_config >/etc/ssh/jump_config`)
  const jumpd = [...machine.enter(), '/usr/sbin/jumpd', '-D', '-e', '-f', '/etc/ssh/jump_config']
  onTestFinished(await startServer(jumpd, /Server listening/))

  const common = `HostName 127.0.0.1\nUser ${ADMIN.user}\nLogLevel VERBOSE\n`
  const hosts = `Host jump\nPort ${port}\nHost inner\nPort ${server.port}\nProxyJump jump\n`
  machine.write('.ssh/config', common + hosts, GUEST.user)
  const known = [port, server.port].map((each) => `[127.0.0.1]:${each} ${server.hostKey}\n`)
  machine.write('.ssh/known_hosts', known.join(''), GUEST.user)
  return {
    ...server,
    login: { host: 'inner', password: ADMIN.password, jump_password: JUMP_PASSWORD },
    /** Every password that the jump host was given. */
    givenToJumpHost: () => machine.sh('cat /var/log/jump').split('\n').filter(Boolean),
  }
}
