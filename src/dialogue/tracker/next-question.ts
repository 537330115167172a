import type { Readiness } from '../../terminal/types.js'
import type { Widget } from '../looks/look.js'
import { NO_OTHER_AFTER_MS } from '../timing.js'
import type { Program } from '../types.js'
import { isSureToAsk } from './identity.js'
import { trackerOf } from './tracker.js'

/** `other`: the program waits, at no question that was wanted. `answered`: it still shows the last one. */
export type Next = { by: 'question'; widget: Widget } | { by: 'other' | 'answered' | 'exit' | 'timeout' }

/** Waits until the program asks something. */
export async function nextQuestion(
  program: Program,
  isWanted: (widget: Widget) => boolean,
  limits: { signal?: AbortSignal | undefined; timeoutMs?: number | undefined },
): Promise<Next> {
  let next: Next | undefined
  const isOver = (readiness: Readiness) => {
    next = readiness.settled ? judge(program, readiness, isWanted) : undefined
    return next !== undefined
  }
  limits.signal?.throwIfAborted()
  const by = program.exit ? 'exit' : await program.waitUntil(isOver, limits)
  return by === 'quiet' ? (next as Next) : { by }
}

function judge({ terminal }: Program, readiness: Readiness, isWanted: (widget: Widget) => boolean): Next | undefined {
  const { sign, wait, quietMs } = readiness
  const tracker = trackerOf(terminal)
  const { widget, screen } = tracker.read()
  const state = widget && tracker.stateOf(widget, readiness)
  if (widget && state === 'open' && isWanted(widget)) return { by: 'question', widget }
  const isSure = !!widget && isSureToAsk(widget)
  if (state === 'unsure' || (!sign && !(isSure && (state === 'open' || wait !== 'busy')))) return undefined
  if (state === 'answered') {
    if (quietMs < NO_OTHER_AFTER_MS[sign === 'strong' ? 'drawn' : 'answered']) return undefined
    tracker.reopen()
    return { by: 'answered' }
  }
  // A multiplexer is a full screen that always listens. Below whole lines of output in its pane, nothing is asked yet.
  const { cursor, alternate } = screen.grid
  const isPane = !alternate && screen.grid.rows.length < terminal.size.rows
  if (!widget && isPane && !cursor.hidden && cursor.column === 0) return undefined
  const look = !widget ? 'unknown' : isSure || widget.list ? 'drawn' : 'line'
  return sign === 'strong' || quietMs >= NO_OTHER_AFTER_MS[look] ? { by: 'other' } : undefined
}
