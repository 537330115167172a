import type { Call } from '../sessions/call.js'
import type { Session } from '../sessions/session.js'

/**
 * Calls `markSeen` once the caller has the result. A terminal that never got an id is then freed, since no later call
 * could name it.
 */
export function whenDelivered(session: Session, { sessions, deferSeen }: Call, markSeen: () => void): void {
  const delivered = () => {
    markSeen()
    if (!session.id) sessions.free(session)
  }
  if (deferSeen) deferSeen(delivered)
  else delivered()
}
