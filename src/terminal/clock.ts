/** The only source of time for terminals and runs, so that a recording can be replayed without waiting. */
export interface Clock {
  /** Milliseconds since an arbitrary start. */
  now(): number
  /** A delay of 0 means the next turn of the event loop; `Infinity` never fires. */
  setTimeout(callback: () => void, ms: number): Timer
  clearTimeout(timer: Timer | undefined): void
}

export interface Timer {
  cancel(): void
}

// Node fires a longer timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1

export const systemClock: Clock = {
  now: () => performance.now(),
  setTimeout(callback, ms) {
    if (ms <= 0) {
      const immediate = setImmediate(callback)
      return { cancel: () => clearImmediate(immediate) }
    }
    if (ms > LONGEST_TIMER_MS) return { cancel() {} }
    const timeout = setTimeout(callback, ms)
    // Node keeps a list for each delay. It reuses that of an unreferenced timer, and would rebuild it for each wait.
    return { cancel: () => clearTimeout(timeout.unref()) }
  },
  clearTimeout: (timer) => timer?.cancel(),
}

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.setTimeout(resolve, ms))
}

/** Lets `ms` pass, or rejects with the signal's reason. */
export function pass(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const abort = () => {
      timer.cancel()
      reject(signal.reason)
    }
    const timer = clock.setTimeout(() => resolve(signal.removeEventListener('abort', abort)), ms)
    signal.addEventListener('abort', abort, { once: true })
  })
}
