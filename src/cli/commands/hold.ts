import { once } from 'node:events'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { HolderError, TRY_MCP } from '../holder/error.js'
import { Holder } from '../holder/holder.js'
import type { Birth } from '../holder/protocol.js'

/** Not for people: `exec` starts it, and talks to it over an IPC channel until it listens. */
export async function run(): Promise<number> {
  if (!process.send) throw new UsageError('hold is started by dsh-expect exec.')
  const [birth] = (await once(process, 'message')) as [Birth]
  // The shell that started this process has changed its environment. The program must get the caller's.
  for (const name of Object.keys(process.env)) delete process.env[name]
  Object.assign(process.env, birth.env)

  const tell = (message: object) => process.send?.(message, undefined, {}, () => {})
  try {
    const holder = new Holder(birth)
    const record = await holder.open()
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => holder.close().then(() => holder.release()))
    if (process.connected) process.on('disconnect', () => holder.release())
    else holder.release()
    tell(record)
  } catch (error) {
    const usage = error instanceof UsageError
    const isWorded = usage || error instanceof HolderError
    tell({ error: isWorded ? error.message : `Cannot make a holder's socket: ${messageOf(error)}. ${TRY_MCP}`, usage })
  }
  return 0
}
