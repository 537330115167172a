import type { Call } from '../sessions/call.js'
import type { Session } from '../sessions/session.js'

/**
 * Making a result consumes nothing: `markSeen` does, once the caller has it. A terminal that was never given an id is
 * then forgotten, since no later call could name it.
 */
export function whenDelivered(session: Session, { sessions, deferSeen }: Call, markSeen: () => void): void {
  const delivered = () => {
    markSeen()
    if (!session.id) sessions.free(session)
  }
  if (deferSeen) deferSeen(delivered)
  else delivered()
}
