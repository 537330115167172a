/** Gives a place back. */
export type Release = () => void

interface Waiter {
  needs: number
  settle(release: Release | undefined): void
}

/**
 * The places for live terminals, which all callers share. The programs of `run` steps queue for theirs. One that runs
 * others `needs` more than one place, and starts only when all are free. So it cannot crowd out those it will wait for.
 */
export class SessionLimit {
  readonly #size: number
  readonly #taken = new Set<{ needs: number }>()
  readonly #queue = new Set<Waiter>()

  constructor(size: number) {
    this.#size = size
  }

  get free(): number {
    return this.#size - this.#taken.size
  }

  /** Without `needs`, the program may never end, so the queue does not wait for its place. */
  take(needs = Infinity): Release {
    const place = { needs }
    this.#taken.add(place)
    return () => this.#taken.delete(place) && this.#serve()
  }

  /** Resolves to undefined if no place is free and waiting would not free one. */
  queue(needs: number, signal: AbortSignal): Promise<Release | undefined> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const abort = () => this.#queue.delete(waiter) && reject(signal.reason)
      const waiter: Waiter = {
        needs,
        settle(release) {
          signal.removeEventListener('abort', abort)
          resolve(release)
        },
      }
      signal.addEventListener('abort', abort, { once: true })
      this.#queue.add(waiter)
      this.#serve()
    })
  }

  #serve(): void {
    for (const waiter of this.#queue) {
      // Keep waiting only if a running program will free a place. One that needs more may be waiting for this very one.
      if (this.free < waiter.needs && [...this.#taken].some(({ needs }) => needs <= waiter.needs)) continue
      this.#queue.delete(waiter)
      waiter.settle(this.free > 0 ? this.take(waiter.needs) : undefined)
    }
  }
}
