import { withoutVariables } from '../../terminal/environment.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { startDaemon } from '../../terminal/platform/index.js'
import { connect } from '../holder/connect.js'
import { HolderError, TRY_MCP } from '../holder/error.js'
import type { Birth, Refusal, ToolCall } from '../holder/protocol.js'
import { checkName, type HolderRecord, Registry } from '../holder/registry.js'
import { ownVersion } from '../version.js'
import type { Reached } from './holders.js'

/** Starts a holder, in this folder and with this environment but for the secrets, and has it make its first call. */
export async function startHolder(name: string | undefined, program: string, call: ToolCall): Promise<Reached> {
  if (name !== undefined) checkName(name)
  // It throws here, with a clear message, if the folder is gone.
  process.cwd()
  const env = withoutVariables(process.env, Object.keys(call.secrets ?? {}))
  const child = startDaemon([process.argv[1] ?? '', 'hold', ...(name ? [name] : [])], env)
  const born = new Promise<HolderRecord | Refusal>((resolve) => {
    const fail = (why: string) => resolve({ error: `Cannot start a holder: ${why}. ${TRY_MCP}`, usage: false })
    child.on('error', (error) => fail(messageOf(error)))
    child.once('disconnect', () => fail('it was ended at once'))
    child.once('message', (message) => resolve(message as HolderRecord | Refusal))
  })
  child.send?.({ name, program, version: ownVersion(), env } satisfies Birth)
  try {
    const record = await born
    if ('error' in record) throw new (record.usage ? UsageError : HolderError)(record.error)
    const registry = new Registry()
    const connection = await connect(registry, record)
    if (!connection) throw new HolderError(`The holder was ended as soon as it had started. ${TRY_MCP}`)
    connection.send({ ...call, starts: true })
    // A holder with no program leaves when this channel closes, so it stays open until the call is over.
    void connection.closed.then(() => child.connected && child.disconnect())
    return { registry, record, connection }
  } catch (error) {
    if (child.connected) child.disconnect()
    throw error
  } finally {
    child.unref()
  }
}
