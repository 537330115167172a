import { messageOf } from '../../terminal/errors.js'
import { ask, clearIfDead } from '../holder/connect.js'
import type { Reply, Request } from '../holder/protocol.js'
import type { HolderRecord, Registry } from '../holder/registry.js'
import { describeDeath } from './holders.js'

export interface Answers {
  /** Of the holders that had something to say. */
  replies: (Reply & { record: HolderRecord })[]
  /** One of them could not be reached. */
  failed: boolean
}

/** Asks several holders at once. One that is dead or out of reach is reported, and does not stop the others. */
export async function askEach(registry: Registry, records: HolderRecord[], request: Request): Promise<Answers> {
  let failed = false
  async function askOne(record: HolderRecord): Promise<Answers['replies']> {
    try {
      const reply = await ask(registry, record, request)
      if (!reply && (await clearIfDead(registry, record))) console.error(`dsh-expect: ${describeDeath(record)}`)
      return reply?.text ? [{ ...reply, record }] : []
    } catch (error) {
      failed = true
      console.error(`dsh-expect: ${messageOf(error)}`)
      return []
    }
  }
  const replies = (await Promise.all(records.map(askOne))).flat()
  return { replies, failed }
}

/** Prints the holders' lines as one list, each with the folder in which its program was started. */
export function printList({ replies }: Answers, json: boolean | undefined): void {
  const sessions = replies.flatMap(({ fields, record }) =>
    (fields.sessions as object[]).map((summary) => ({ ...summary, workdir: record.cwd })),
  )
  const lines = replies.map(({ text, record }) => `${text} [in: ${record.cwd}]`)
  console.log(json ? JSON.stringify({ sessions }) : lines.join('\n') || '(no terminals)')
}
