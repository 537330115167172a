import type { Secrets } from '../../terminal/secrets.js'

/** After a slow pass of masking, the next one waits, so that a run which learns many secrets is not held up. */
const SLOW_PASS_MS = 20
const REST_PER_PASS = 10

/** Masks stored text again whenever a new secret becomes known. */
export class NewSecrets {
  readonly #secrets: Secrets
  readonly #hide: (fresh: Secrets) => void
  readonly #stopListening: () => void
  #known: number
  #restsUntil = 0
  #timer: NodeJS.Timeout | undefined

  /** Text in memory can wait for `catchUp`. A file cannot, since it may be read at any time. */
  constructor(secrets: Secrets, hide: (fresh: Secrets) => void, isOnDisk: () => boolean = () => true) {
    this.#secrets = secrets
    this.#hide = hide
    this.#known = secrets.version
    this.#stopListening = secrets.onAdd(() => {
      if (!isOnDisk()) return
      const restMs = this.#restsUntil - performance.now()
      if (restMs > 0) this.#timer ??= setTimeout(() => this.catchUp(), restMs).unref()
      else this.catchUp()
    })
  }

  catchUp(): void {
    if (this.#known === this.#secrets.version) return
    clearTimeout(this.#timer)
    this.#timer = undefined
    const started = performance.now()
    this.#hide(this.#secrets.since(this.#known))
    this.#known = this.#secrets.version
    const tookMs = performance.now() - started
    if (tookMs > SLOW_PASS_MS) this.#restsUntil = performance.now() + REST_PER_PASS * tookMs
  }

  stop(): void {
    this.#stopListening()
    clearTimeout(this.#timer)
  }
}
