import { connect as connectSocket } from 'node:net'
import { sleep, systemClock } from '../../terminal/clock.js'
import { UsageError } from '../../terminal/errors.js'
import { endTree, withSocketAddress } from '../../terminal/platform/index.js'
import { Connection } from './connection.js'
import { HolderError, TRY_MCP } from './error.js'
import type { Refusal, Reply, Request } from './protocol.js'
import type { HolderRecord, Registry } from './registry.js'

/** A holder greets at once, unless it has been stopped or the machine is very busy. */
const GREETING_MS = 20_000

const NOBODY_LISTENS = ['ECONNREFUSED', 'ENOENT']

/** A holder that is exiting may reset a connection, and a busy one may defer it. */
const WORTH_A_RETRY = ['', 'ECONNRESET', 'EPIPE', 'EAGAIN']
const MOST_TRIES = 20
const RETRY_MS = 50

/** Undefined only if nothing listens on the holder's socket. */
export async function connect(registry: Registry, record: HolderRecord): Promise<Connection | undefined> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const greeted = await greet(registry, record)
    if (typeof greeted !== 'string') return greeted
    if (NOBODY_LISTENS.includes(greeted)) return undefined
    if (greeted === 'ETIMEDOUT') break
    if (!WORTH_A_RETRY.includes(greeted)) {
      throw new HolderError(`Cannot reach the holder of ${record.name}: its socket is denied (${greeted}). ${TRY_MCP}`)
    }
    await sleep(systemClock, RETRY_MS)
  }
  throw new HolderError(`The holder of ${record.name} does not answer. Its process may have been stopped.`)
}

/** Resolves to the connection, or else to the error's code, if there was one. */
async function greet(registry: Registry, { id, keys }: HolderRecord): Promise<Connection | string> {
  const socket = withSocketAddress(registry.folderOf(id), (address) => connectSocket(address))
  const connection = new Connection(socket)
  let failure = ''
  socket.once('error', ({ code = '' }: NodeJS.ErrnoException) => {
    failure = code
  })
  const timer = setTimeout(() => {
    failure = 'ETIMEDOUT'
    socket.destroy()
  }, GREETING_MS)
  connection.send({ key: keys.client })
  const greeting = await connection.receive<{ key: string }>()
  clearTimeout(timer)
  if (greeting?.key === keys.holder) return connection
  socket.destroy()
  return failure
}

/** Throws what the holder refused with. Undefined is a holder that went without a reply. */
export function replyOrThrow(reply: Reply | Refusal | undefined): Reply | undefined {
  if (reply && 'error' in reply) throw new (reply.usage ? UsageError : HolderError)(reply.error)
  return reply
}

/** For a request whose reply needs no receipt. Undefined if the holder is no longer there. */
export async function ask(registry: Registry, record: HolderRecord, request: Request): Promise<Reply | undefined> {
  const connection = await connect(registry, record)
  connection?.send(request)
  const reply = await connection?.receive<Reply | Refusal>()
  await connection?.end()
  return replyOrThrow(reply)
}

/**
 * Call when a holder has not replied. It has died if nothing listens and yet its record is there: one that leaves in good
 * order removes that first. Then this ends what is left on its terminals, removes its files and returns true.
 */
export async function clearIfDead(registry: Registry, record: HolderRecord): Promise<boolean> {
  const connection = await connect(registry, record)
  await connection?.end()
  if (connection || registry.find(record.name)?.id !== record.id) return false
  // Most programs have gone with their terminal.
  const programs = registry.programsOf(record.id)
  await Promise.all(programs.map((pid) => endTree(record.mark, pid, false, { anyAge: true })))
  registry.remove(record)
  return true
}
