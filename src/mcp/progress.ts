import type { ProgressToken, ServerNotification } from '@modelcontextprotocol/sdk/types.js'

// Well inside the minute after which the SDK's client gives up on a silent call.
const HEARTBEAT_MS = 10_000

export interface Progress {
  report(message: string): void
  stop(): void
}

/** Progress for a call that asked for it: each step of a recipe, and a heartbeat while nothing happens. */
export function reportProgress(
  progressToken: ProgressToken | undefined,
  send: (notification: ServerNotification) => Promise<void>,
): Progress | undefined {
  if (progressToken === undefined) return undefined
  let progress = 0
  let latest = 'waiting'
  const heartbeat = setInterval(() => report(latest), HEARTBEAT_MS)

  function report(message: string): void {
    latest = message
    heartbeat.refresh()
    // It fails only once the connection has closed, which ends the call too.
    send({ method: 'notifications/progress', params: { progressToken, progress: ++progress, message } }).catch(() => {})
  }

  return { report, stop: () => clearInterval(heartbeat) }
}
