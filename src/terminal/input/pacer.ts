import { sleep } from '../clock.js'
import { staysQuiet } from '../readiness.js'
import type { Keyboard } from './keyboard.js'

// Some programs are never seen to listen (they poll, or another process reads), so each miss halves the wait.
const PATIENCE_MS = 500
const LEAST_PATIENCE_MS = 20

// A program usually reads within microseconds of its prompt. A timer would cost a millisecond on every answer.
const EAGER_TURNS = 50

// Just after Enter, a reader that has not woken yet still seems to listen. Output, or this long, shows that it has.
const WAKING_MS = 60

// Where the system cannot tell, a prompt has come after this much quiet. A program that is never quiet is not waited for.
const PROMPTED_MS = { quiet: 30, most: 500 }

// A line may start a program that reads the rest without any prompt.
const NEXT_PROMPT_MS = 3000

// A question that takes one key may work for a while before it shows the next.
const TAKING_MS = { oneKey: 5000, text: 500 }

// A key has had its effect after this much quiet: longer while nothing has come back, as from a distant machine.
export const DRAWN_MS = { quiet: 80, unanswered: 600, restless: 300 }

// `ready` cannot wait for a program behind a relay, so one that still runs there gets this many times as long to draw.
const RUNNING_PATIENCE = 3

const POLL_MS = 8

/** Waits for a program to be ready for the next key. Input that comes sooner may be flushed away, or echoed twice. */
export class Pacer {
  readonly #keyboard: Keyboard
  #patienceMs = PATIENCE_MS

  constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard
  }

  async ready(cancelled: () => boolean, patienceMs = this.#patienceMs): Promise<boolean> {
    const { clock } = this.#keyboard
    const started = clock.now()
    for (let turn = 0; !this.#keyboard.listening(); turn++) {
      const waited = clock.now() - started
      if (cancelled()) return false
      if (waited >= patienceMs) {
        this.#patienceMs = Math.max(LEAST_PATIENCE_MS, this.#patienceMs / 2)
        return false
      }
      await sleep(clock, turn < EAGER_TURNS && waited < 2 ? 0 : Math.min(50, 1 + waited / 8))
    }
    this.#patienceMs = PATIENCE_MS
    return true
  }

  /** Waits until a program that was listening has dealt with the text and listens again. */
  async untilTaken(cancelled: () => boolean, oneKey: boolean): Promise<void> {
    await this.ready(cancelled, TAKING_MS[oneKey ? 'oneKey' : 'text'])
  }

  /** If the terminal collects lines but nobody reads one, gives the program time to switch to single keys. */
  async untilTakesKeys(cancelled: () => boolean): Promise<void> {
    const keyboard = this.#keyboard
    for (let left = TAKING_MS.text; left > 0 && !cancelled(); left -= POLL_MS) {
      if (!keyboard.lineModes()?.canonical || keyboard.transport.inputWait() === 'strong') return
      await sleep(keyboard.clock, POLL_MS)
    }
  }

  /** Waits until the program has drawn what the last key leads to. */
  async untilDrawn(cancelled: () => boolean): Promise<void> {
    const keyboard = this.#keyboard
    let left = Math.max(DRAWN_MS.unanswered - keyboard.quietMs(), DRAWN_MS.quiet)
    for (let answered = false; left > 0 && !cancelled(); ) {
      const wait = keyboard.transport.inputWait()
      left -= keyboard.transport.runsBehindRelay?.() ? POLL_MS / RUNNING_PATIENCE : POLL_MS
      if (wait === 'strong') return
      if (!answered && keyboard.answered()) [answered, left] = [true, DRAWN_MS.restless]
      if (answered && wait !== 'busy' && this.#staysQuiet(DRAWN_MS.quiet)) return
      await sleep(keyboard.clock, POLL_MS)
    }
  }

  /** Waits for a prompt below the last one, if there was one, and gives the row of the prompt that is there then. */
  async untilPromptBelow(last: number | undefined, cancelled: () => boolean): Promise<number | undefined> {
    const keyboard = this.#keyboard
    for (let left = NEXT_PROMPT_MS; ; left -= POLL_MS) {
      const { prompt, row } = keyboard.promptLine().view
      const isNew = prompt.trim() !== '' && row !== last
      if (last === undefined || left <= 0 || cancelled()) return isNew ? row : undefined
      if (isNew && !keyboard.echo.holding && keyboard.quietMs() >= POLL_MS) return row
      await sleep(keyboard.clock, POLL_MS)
    }
  }

  /** The program may not have read the Enter that was just sent. */
  mayBeAsleep(): boolean {
    return !this.#keyboard.answered() && this.#keyboard.quietMs() < WAKING_MS
  }

  async untilAwake(cancelled: () => boolean): Promise<void> {
    for (let turn = 0; this.mayBeAsleep() && !cancelled(); turn++) {
      await sleep(this.#keyboard.clock, turn < EAGER_TURNS ? 0 : 1)
    }
  }

  /**
   * A program may listen before its prompt has reached us. That matters to an empty line, which has no echo to wait
   * for, and to a paste, since a line editor turns pastes on with its prompt.
   */
  async untilPrompted(cancelled: () => boolean): Promise<void> {
    const { clock, echo, transport } = this.#keyboard
    const started = clock.now()
    while (!cancelled() && clock.now() - started < PROMPTED_MS.most) {
      const wait = transport.inputWait()
      const still = wait === 'strong' || (wait !== 'busy' && this.#staysQuiet(PROMPTED_MS.quiet))
      if (still && !echo.holding) return
      await sleep(clock, 2)
    }
  }

  #staysQuiet(ms: number): boolean {
    const { transport, quietMs, answered } = this.#keyboard
    const silentMs = answered() ? (transport.silentMs?.() ?? 0) : 0
    return staysQuiet({ quietMs: quietMs(), silentMs, runsBehindRelay: !!transport.runsBehindRelay?.() }, ms)
  }
}
