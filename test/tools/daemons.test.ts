import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { HAS_PROC } from '../../src/terminal/platform/linux/proc.js'
import { needs } from '../support/programs.js'
import { eventually, isAlive, useTools } from './support.js'

const sleeper = (file) => `sh -c 'echo $$ > ${file}; exec sleep 600'`

/** The number that a program writes to a file. */
const numberIn = (folder, file) => eventually(() => Number(readFileSync(join(folder, file), 'utf8').match(/\d+/)[0]))

/** For a process that the test expects to be spared, and so has to end itself. */
async function spared(folder, file) {
  const pid = await numberIn(folder, file)
  onTestFinished(() => isAlive(pid) && process.kill(pid))
  return pid
}

test.each([
  [`setsid -f ${sleeper('pid')}`, true],
  [`setsid ${sleeper('pid')} &`, true],
  [`setsid ${sleeper('pid')} &`, false],
])('closing a terminal spares the daemon %s (tty: %s), which ends with the agent', async (daemon, tty) => {
  const { exec, manage, folder, sessions } = useTools()
  const { job_id } = await exec({ cmd: `${daemon}\n${sleeper('job')} & echo up; read line`, tty, wait_for: 'up' })
  const [pid, job] = [await numberIn(folder, 'pid'), await numberIn(folder, 'job')]
  await manage({ action: 'close', job_id })
  expect([isAlive(pid), isAlive(job)]).toEqual([true, false])
  await sessions.closeAll()
  expect(isAlive(pid)).toBe(false)
})

test.runIf(HAS_PROC)('closing a terminal ends a helper that has a session of its own', async () => {
  const { exec, manage, folder } = useTools()
  const { job_id } = await exec({ cmd: `echo up; setsid -w ${sleeper('pid')} | cat`, wait_for: 'up' })
  const pid = await numberIn(folder, 'pid')
  await manage({ action: 'close', job_id })
  expect(isAlive(pid)).toBe(false)
})

test.runIf(HAS_PROC && needs('python3'))('a daemon that has not noticed that its client is gone ends', async () => {
  const { exec, folder, sessions } = useTools()
  const daemon = `import os, socket, time
server, client = socket.socket(socket.AF_UNIX), socket.socket(socket.AF_UNIX)
server.bind('sock'); server.listen(); client.connect('sock'); kept = server.accept(); client.close()
print(os.getpid(), file=open('pid', 'w'), flush=True); time.sleep(600)`
  writeFileSync(join(folder, 'daemon.py'), daemon)
  await exec({ cmd: 'setsid -f python3 daemon.py' })
  const pid = await spared(folder, 'pid')
  await sessions.closeAll()
  expect(isAlive(pid)).toBe(false)
})

describe.runIf(needs('tmux'))('a tmux server that the agent started', () => {
  async function start() {
    const tools = useTools()
    const { folder, exec } = tools
    await exec({ cmd: `tmux -f /dev/null -S sock new -d 'sleep 600'; tmux -S sock display -p '#{pid}' > server` })
    await exec({ cmd: `setsid ${sleeper('ours')} &` })
    const window = `setsid -f ${sleeper('daemon')}; exec ${sleeper('window')}`
    execFileSync('tmux', ['-S', 'sock', 'new', '-d', '-c', folder, window], { cwd: folder })
    const theirs = await Promise.all(['server', 'window', 'daemon'].map((file) => spared(folder, file)))
    return { ...tools, theirs, ours: await numberIn(folder, 'ours') }
  }

  test('outlives it, with all that the person runs there', async () => {
    const { sessions, theirs, ours } = await start()
    await sessions.closeAll()
    expect([...theirs, ours].map(isAlive)).toEqual([true, true, true, false])
  })

  test('ends when its access is revoked', async () => {
    const { sessions, theirs } = await start()
    await sessions.revoke(() => true, 'narrowed')
    expect(theirs.map(isAlive)).toEqual([false, false, false])
  })
})

describe.runIf(HAS_PROC || needs('lsof')).each(['tcp', 'unix'])('a server on a %s socket', (kind) => {
  async function start() {
    const tools = useTools()
    const place = kind === 'tcp' ? `0, '127.0.0.1'` : `'sock'`
    const note = `(name, value) => fs.writeFileSync(name, String(value))`
    const server = `const note = ${note}, s = net.createServer((c) => { c.resume(); note('accepted', 1) })
      s.listen(${place}, () => { note('port', s.address().port ?? 0); note('pid', process.pid) })`
    await tools.exec({ cmd: `setsid node -e "${server}" &` })
    const pid = await spared(tools.folder, 'pid')
    const address = kind === 'tcp' ? [await numberIn(tools.folder, 'port'), '127.0.0.1'] : [join(tools.folder, 'sock')]
    return { ...tools, pid, address }
  }

  test('outlives the agent while somebody else is connected', async () => {
    const { sessions, folder, pid, address } = await start()
    const client = connect(...address).on('error', () => {})
    onTestFinished(() => client.destroy())
    await numberIn(folder, 'accepted')
    await sessions.closeAll()
    expect(isAlive(pid)).toBe(true)
  })

  test("ends if its only client is the agent's", async () => {
    const { sessions, exec, folder, pid, address } = await start()
    await exec({ cmd: `setsid node -e 'net.connect(...${JSON.stringify(address)})' &` })
    await numberIn(folder, 'accepted')
    await sessions.closeAll()
    expect(isAlive(pid)).toBe(false)
  })
})

// sshd runs as the proxy command, so nothing listens on the network. As root it needs a folder of the system's.
test.runIf(HAS_PROC && needs('ssh', 'bwrap', '/usr/sbin/sshd'))(
  "the person's session through the agent's ssh control master survives, with its proxy",
  async () => {
    const { exec, manage, folder, sessions } = useTools()
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(folder, 'key')])
    const sshd = `/usr/sbin/sshd -i -f /dev/null -h ${folder}/key -o AuthorizedKeysFile=${folder}/key.pub -o StrictModes=no`
    const isolated = process.getuid() === 0 ? 'bwrap --dev-bind / / --tmpfs /run --dir /run/sshd' : ''
    const config = `User ${userInfo().username}\nIdentityFile key\nStrictHostKeyChecking no\nUserKnownHostsFile /dev/null
      ControlMaster auto\nControlPath control\nControlPersist 5\nProxyCommand ${isolated} ${sshd}`
    writeFileSync(join(folder, 'config'), config)
    const { job_id, ...first } = await exec({ cmd: 'ssh -F config box true', keep_shell: true })
    expect(first.exit_code, first.output).toBe(0)

    const person = spawn('ssh', ['-F', 'config', '-o', 'ProxyCommand=false', 'box', 'echo in; cat'], { cwd: folder })
    onTestFinished(() => person.kill())
    await once(person.stdout, 'data')
    await manage({ action: 'close', job_id })
    await sessions.closeAll()
    person.stdin.on('error', () => {}).write('still here')
    expect(String(await Promise.race([once(person.stdout, 'data'), once(person, 'exit')]))).toBe('still here')
  },
)
