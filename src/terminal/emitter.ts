type Listener = (...args: never[]) => void

/** Typed events. A listener that throws is reported as a warning, so it cannot stop the others or the host. */
export class Emitter<Events extends { [Name in keyof Events]: Listener }> {
  // The arrays are replaced, never changed, so a listener may come or go during an event.
  readonly #listeners = new Map<keyof Events, readonly { listener: Listener; active: boolean }[]>()

  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void {
    const entry = { listener, active: true }
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), entry])
    return () => {
      entry.active = false
      this.#listeners.set(name, this.#listeners.get(name)?.filter((other) => other !== entry) ?? [])
    }
  }

  has(name: keyof Events): boolean {
    return Boolean(this.#listeners.get(name)?.length)
  }

  emit<Name extends keyof Events>(name: Name, ...args: Parameters<Events[Name]>): void {
    const entries = this.#listeners.get(name)
    if (!entries) return
    for (const { listener, active } of entries) {
      try {
        if (active) listener(...args)
      } catch (error) {
        process.emitWarning(error instanceof Error ? error : String(error))
      }
    }
  }
}
