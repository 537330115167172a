import { Channel } from '../../channel/channel.js'
import type { Session } from '../../sessions/session.js'
import type { Sessions } from '../../sessions/sessions.js'
import { patternOf } from '../../sessions/wait.js'
import { EXIT_CODES } from '../exit-codes.js'
import type { ToolCall } from './protocol.js'

/** The fields of a tool's result that say how things stand. A search or a draft has none of them. */
export interface Outcome {
  status?: string
  exit_code?: number
  job_id?: string
}

const BY_STATUS: Record<string, number> = { ...EXIT_CODES, waiting: EXIT_CODES.yielded }

export function exitCodeOf({ status, exit_code }: Outcome, matched: boolean): number {
  if (matched || status === undefined || (status === 'exited' && exit_code === 0)) return EXIT_CODES.completed
  return BY_STATUS[status] ?? EXIT_CODES.failed
}

/** A result does not say whether `wait_for` matched, and an exit code has to. Call before the tool. */
export function watchForMatch(sessions: Sessions, { args, starts, types }: ToolCall): { found: boolean; stop(): void } {
  const finder = patternOf(args.wait_for as string | undefined)
  const stops: (() => void)[] = []
  const match = {
    found: false,
    stop() {
      for (const stop of stops.splice(0)) stop()
    },
  }

  function watch({ terminal, reader }: Session): void {
    if (!finder) return
    const channel = new Channel(terminal, { from: types ? terminal.transcript.end : reader.seen.transcript })
    const watching = channel.watch([{ kind: 'stream', finder }], {
      match() {
        match.found = true
        match.stop()
      },
      end() {},
      quiet() {},
    })
    stops.push(
      () => watching.stop(),
      () => channel.release(),
    )
  }

  if (starts) stops.push(sessions.on('open', watch))
  else for (const { front } of sessions.all()) watch(front)
  return match
}
