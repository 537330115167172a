import { type Clock, systemClock } from '../../terminal/clock.js'
import type { Secrets } from '../../terminal/secrets.js'
import { createTerminal } from '../../terminal/terminal.js'
import type { Transport, TransportListener } from '../../terminal/transport.js'
import type { Terminal } from '../../terminal/types.js'
import { DEFAULT_SIZE } from '../recipe/launch.js'

/** The terminal of a recipe that only runs others. It shows nothing, and ends with the run. */
export function openEmptyTerminal(secrets: Secrets, clock: Clock = systemClock): Terminal {
  let listener: TransportListener | undefined
  const nothing = () => undefined
  const transport: Transport = {
    pid: undefined,
    tty: false,
    queuedBytes: 0,
    listen: (each) => {
      listener = each
    },
    inputWait: () => 'busy',
    listening: () => false,
    write: nothing,
    lineModes: nothing,
    signal: nothing,
    resize: nothing,
    async close() {
      listener?.exit({ code: 0 })
      listener = undefined
    },
  }
  return createTerminal(transport, { size: DEFAULT_SIZE, clock, secrets })
}
