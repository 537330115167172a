import { connect as connectSocket } from 'node:net'
import { UsageError } from '../../terminal/errors.js'
import { endMarked, withSocketAddress } from '../../terminal/platform/index.js'
import { Connection } from './connection.js'
import { HolderError, TRY_MCP } from './error.js'
import type { Refusal, Reply, Request } from './protocol.js'
import type { HolderRecord, Registry } from './registry.js'

/** A holder greets at once, unless it has been stopped or the machine is very busy. */
const GREETING_MS = 20_000

/** Nothing listens there, or its holder has just gone. */
const GONE = ['ECONNREFUSED', 'ENOENT', 'ECONNRESET', 'EPIPE']

/** Undefined if the holder is no longer there. */
export async function connect(registry: Registry, { id, name, keys }: HolderRecord): Promise<Connection | undefined> {
  const socket = withSocketAddress(registry.folderOf(id), (address) => connectSocket(address))
  const connection = new Connection(socket)
  let failure: string | undefined
  socket.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
    if (!GONE.includes(code)) failure = `Cannot reach the holder of ${name}: its socket is denied (${code}). ${TRY_MCP}`
  })
  const timer = setTimeout(() => {
    failure = `The holder of ${name} does not answer. Its process may have been stopped.`
    socket.destroy()
  }, GREETING_MS)
  connection.send({ key: keys.client })
  const greeting = await connection.receive<{ key: string }>()
  clearTimeout(timer)
  if (greeting?.key === keys.holder) return connection
  socket.destroy()
  if (failure) throw new HolderError(failure)
  return undefined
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
 * Call for a holder that is no longer there. One that left in good order has taken its record with it. Otherwise it has
 * died: then this ends what it had started, removes its files and returns true.
 */
export async function clearIfDead(registry: Registry, record: HolderRecord): Promise<boolean> {
  if (registry.find(record.name)?.id !== record.id) return false
  await endMarked([record.mark], { anyAge: true })
  registry.remove(record)
  return true
}
