import { execFileSync, spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, onTestFinished } from 'vitest'

// Database servers refuse to run as root.
const NOBODY = 65534
const ACCOUNT = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {}

async function listen(port = 0) {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening')
  return server
}

/** Below the ports that the system hands out, so that no connection takes it before its server has started. */
export async function freePort() {
  const port = randomInt(20_000, 30_000)
  const server = await listen(port).catch((error) => (error.code === 'EADDRINUSE' ? undefined : Promise.reject(error)))
  if (!server) return freePort()
  await once(server.close(), 'close')
  return port
}

/** A port that refuses connections. A live connection of ours holds it, so no other server can take it meanwhile. */
export async function refusingPort() {
  const server = await listen()
  const holder = connect({ host: '127.0.0.1', localAddress: '127.0.0.1', port: server.address().port })
  await once(holder, 'connect')
  onTestFinished(() => {
    holder.destroy()
    server.close()
  })
  return holder.localPort
}

/** A port that takes connections and never says a word. */
export async function silentPort() {
  const server = await listen()
  server.on('connection', (socket) => socket.on('error', () => {}).resume())
  onTestFinished(() => void server.close())
  return server.address().port
}

/** Starts a server and waits until it prints `ready`. Resolves to the function that stops it. */
export async function startServer([program, ...args], ready, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options })
  const closed = once(child, 'close')
  let log = ''
  await new Promise((resolve, reject) => {
    const read = (bytes) => {
      log += bytes
      if (ready.test(log)) resolve()
    }
    child.stdout.on('data', read)
    child.stderr.on('data', read)
    closed.then(() => reject(new Error(`${program} ended before it was ready:\n${log}`)), reject)
  })
  return async () => {
    child.kill()
    await closed
  }
}

/** A scratch folder and an unprivileged account for one test file's server. Both end after the file's last test. */
export function serverFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-expect-server-'))
  if (ACCOUNT.uid) chownSync(folder, NOBODY, NOBODY)
  const base = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder }
  const optionsWith = (env) => ({ ...ACCOUNT, cwd: folder, env: { ...base, ...env } })
  let stop
  afterAll(async () => {
    await stop?.()
    rmSync(folder, { recursive: true })
  })
  return {
    folder,
    run: ([program, ...args], env) =>
      execFileSync(program, args, { ...optionsWith(env), encoding: 'utf8', stdio: 'pipe' }).trim(),
    async start(argv, ready, env) {
      stop = await startServer(argv, ready, optionsWith(env))
    },
  }
}
