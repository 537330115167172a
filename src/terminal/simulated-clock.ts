import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Clock, Timer } from './clock.js'

interface Scheduled {
  at: number
  callback: () => void
}

/** A clock that moves only when told to. Promises settle between timers, as they do in real time. */
export class SimulatedClock implements Clock {
  #now = 0
  readonly #scheduled = new Set<Scheduled>()

  now(): number {
    return this.#now
  }

  setTimeout(callback: () => void, ms: number): Timer {
    const entry = { at: this.#now + Math.max(0, ms), callback }
    if (Number.isFinite(ms)) this.#scheduled.add(entry)
    return { cancel: () => void this.#scheduled.delete(entry) }
  }

  clearTimeout(timer: Timer | undefined): void {
    timer?.cancel()
  }

  /** Lets `ms` pass, or less if `until` comes true first. */
  async advance(ms: number, until: () => boolean = () => false): Promise<void> {
    const end = this.#now + ms
    for (await nextTurn(); !until(); await nextTurn()) {
      let next: Scheduled | undefined
      for (const entry of this.#scheduled) if (entry.at < (next?.at ?? Infinity)) next = entry
      if (!next || next.at > end) {
        this.#now = end
        return
      }
      this.#scheduled.delete(next)
      this.#now = next.at
      next.callback()
    }
  }
}
