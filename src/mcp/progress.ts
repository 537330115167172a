import type { ProgressToken, ServerNotification } from '@modelcontextprotocol/server'

// Well inside the minute after which the SDK's client gives up on a silent call.
const HEARTBEAT_MS = 10_000
// A recipe can take thousands of steps a second, and only the latest is worth showing.
const SHORTEST_GAP_MS = 100

export interface Progress {
  report(message: string): void
  stop(): void
}

/** Progress for a call that asked for it: the steps of a recipe, and a heartbeat while nothing happens. */
export function reportProgress(
  progressToken: ProgressToken | undefined,
  send: (notification: ServerNotification) => Promise<void>,
): Progress | undefined {
  if (progressToken === undefined) return undefined
  const token = progressToken
  let progress = 0
  let message = 'waiting'
  let sentAt = Number.NEGATIVE_INFINITY
  let timer = setTimeout(notify, HEARTBEAT_MS)

  function notify(): void {
    sentAt = performance.now()
    timer = setTimeout(notify, HEARTBEAT_MS)
    // It fails only once the connection has closed, which ends the call too.
    send({ method: 'notifications/progress', params: { progressToken: token, progress: ++progress, message } }).catch(
      () => {},
    )
  }

  return {
    report(latest) {
      message = latest
      clearTimeout(timer)
      const early = sentAt + SHORTEST_GAP_MS - performance.now()
      if (early > 0) timer = setTimeout(notify, early)
      else notify()
    },
    stop: () => clearTimeout(timer),
  }
}
