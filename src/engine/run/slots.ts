import { NoPtyError, NoPtySupportError } from '../../terminal/errors.js'
import { hasSpareDescriptors } from '../../terminal/platform/spare-descriptors.js'
import type { Terminal } from '../../terminal/types.js'
import type { Turn } from './types.js'

/** Watching programs and ending them takes descriptors too. Without any, Ctrl+C could not find what it has to end. */
const RESERVE = 12
/** Its terminal's, and those that the probe keeps open. */
const DESCRIPTORS_A_PROGRAM = 4
/** Programs that are about to start count as started, up to this many. */
const MOST_COUNTED = 16

/** The place of one program of a `run` step. */
export interface Slot {
  /** The slot of the program whose recipe runs this one, if there is one. */
  readonly outer: Slot | undefined
}

interface Waiter {
  admit(): void
  /** The system has just refused it a terminal, so it needs another program to end. */
  refused: boolean
}

/** Makes the programs of `run` steps wait while the system has no descriptors or terminals to spare. */
export class Slots {
  readonly #waiting = new Map<Slot, Waiter>()
  readonly #opening = new Set<Slot>()
  readonly #running = new Set<Slot>()

  /** If no other program will end and make room, `open` is tried anyway, and its error is the caller's. */
  async open(slot: Slot, turn: Turn, open: () => Terminal | Promise<Terminal>): Promise<Terminal> {
    for (let refused = false; ; refused = true) {
      try {
        await this.#wait(slot, refused, turn.signal)
        for (let held = turn.held(); held; held = turn.held()) await held
        turn.signal.throwIfAborted()
        const terminal = await open()
        this.#running.add(slot)
        terminal.on('exit', () => this.#free(slot))
        return terminal
      } catch (error) {
        this.#opening.delete(slot)
        const isShortage = error instanceof NoPtyError && !(error instanceof NoPtySupportError)
        if (!isShortage || !this.#anotherWillEnd(slot)) throw error
      } finally {
        this.#opening.delete(slot)
        this.#serve()
      }
    }
  }

  #wait(slot: Slot, refused: boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const abort = () => this.#waiting.delete(slot) && reject(signal.reason)
      signal.addEventListener('abort', abort, { once: true })
      this.#waiting.set(slot, { refused, admit: () => resolve(signal.removeEventListener('abort', abort)) })
      this.#serve()
    })
  }

  #free(slot: Slot): void {
    this.#running.delete(slot)
    for (const waiter of this.#waiting.values()) waiter.refused = false
    this.#serve()
  }

  /** The innermost go first, since programs that have started already wait for them. */
  #serve(): void {
    const depthOf = ([slot]: [Slot, Waiter]) => outersOf(slot).length
    for (const [slot, waiter] of [...this.#waiting].sort((a, b) => depthOf(b) - depthOf(a))) {
      const needed = RESERVE + DESCRIPTORS_A_PROGRAM * Math.min(this.#opening.size + 1, MOST_COUNTED)
      if ((waiter.refused || !hasSpareDescriptors(needed)) && this.#anotherWillEnd(slot)) return
      this.#waiting.delete(slot)
      this.#opening.add(slot)
      waiter.admit()
    }
  }

  /** A program whose recipe waits for a slot cannot end first. */
  #anotherWillEnd(slot: Slot): boolean {
    const blocked = new Set([slot, ...this.#waiting.keys()].flatMap(outersOf))
    const starting = [...this.#opening].filter((each) => outersOf(each).length >= outersOf(slot).length)
    return [...this.#running, ...starting].some((each) => !blocked.has(each))
  }
}

const outersOf = ({ outer }: Slot): Slot[] => (outer ? [outer, ...outersOf(outer)] : [])
