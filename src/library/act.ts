import { check, select } from '../channel/answer/acts.js'
import { Channel } from '../channel/channel.js'
import { UsageError } from '../terminal/errors.js'
import type { Terminal } from '../terminal/types.js'

/** What `onPause` may do at the program before the run goes on. */
export interface Acts {
  keys?: string | readonly string[] | undefined
  select?: string | undefined
  check?: string | readonly string[] | undefined
}

/** A choice that cannot be made is the caller's mistake, like a wrong answer to a `yield`. */
export async function actAtPause(terminal: Terminal, acts: Acts, signal: AbortSignal): Promise<void> {
  if (acts.select !== undefined && acts.check !== undefined) throw new UsageError('Return select or check, not both.')
  const channel = new Channel(terminal)
  try {
    const outcome =
      acts.select !== undefined
        ? await select(channel, acts.select, { signal })
        : acts.check !== undefined && (await check(channel, [acts.check].flat(), { signal }))
    if (outcome && !outcome.done && outcome.reason !== 'exited') throw new UsageError(outcome.message)
    if (acts.keys) await channel.type({ kind: 'keys', keys: [acts.keys].flat() }, { cancelled: () => signal.aborted })
  } finally {
    channel.release()
  }
}
