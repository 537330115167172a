// How a command reaches a holder. This folder is loaded for every `send`, so it imports little.

import { UsageError } from '../../terminal/errors.js'
import { clearIfDead, connect, replyOrThrow } from '../holder/connect.js'
import type { Connection } from '../holder/connection.js'
import { HolderError, TRY_MCP } from '../holder/error.js'
import type { Refusal, Reply } from '../holder/protocol.js'
import { type HolderRecord, Registry } from '../holder/registry.js'
import { ownVersion } from '../version.js'

/** A connection that is ready for its request. */
export interface Reached {
  registry: Registry
  record: HolderRecord
  connection: Connection
}

export function findHolder(registry: Registry, name: string): HolderRecord {
  const record = registry.find(name)
  if (record) return record
  const rest = registry.all().length > 0 ? '. See dsh-expect sessions.' : `, nor any other. ${TRY_MCP}`
  throw new UsageError(`There is no terminal called ${name}${rest}`)
}

export async function reach(name: string): Promise<Reached> {
  const registry = new Registry()
  const record = findHolder(registry, name)
  const connection = await connect(registry, record)
  if (!connection) throw await lostHolder(registry, record)
  if (record.version === ownVersion()) return { registry, record, connection }
  await connection.end()
  throw new HolderError(
    `${name} is held by dsh-expect ${record.version}, and this is ${ownVersion()}. Its program has not been touched. ` +
      `Go on with that version, or free the name with \`dsh-expect close ${name}\`.`,
  )
}

/** Returns the holder's reply. Throws if it refused, or has gone. */
export async function checkReply({ registry, record }: Reached, received: Reply | Refusal | undefined): Promise<Reply> {
  const reply = replyOrThrow(received)
  if (reply) return reply
  throw await lostHolder(registry, record)
}

export function describeDeath({ name }: HolderRecord): string {
  return `The holder of ${name} has died, so its program was ended and its output is gone. The name is free again. ${TRY_MCP}`
}

async function lostHolder(registry: Registry, record: HolderRecord): Promise<Error> {
  if (await clearIfDead(registry, record)) return new HolderError(describeDeath(record))
  const isThere = registry.find(record.name)?.id === record.id
  return new HolderError(
    isThere ? `The link to ${record.name} broke. It is still open.` : `${record.name} has been closed.`,
  )
}
