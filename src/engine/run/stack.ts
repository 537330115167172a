import { isWithin, type PlannedStep, type State } from '../plan/plan.js'
import type { Captures, Names } from './names.js'

/** A loop, call, handler or wait that the run is inside. */
export interface Frame {
  planned: PlannedStep
  /** For a handler, the wait that it has interrupted. */
  returnTo?: State
  /** For a `run` step, its programs. */
  work?: { settled(signal: AbortSignal): Promise<string> }
  /**
   * Hands what was captured inside to the recipe around it. It changes only the maps that `capturesOf` gives. Without
   * `final`, this is only a look at work that goes on.
   */
  merge?(capturesOf: (names: Names) => Captures, final: boolean): void
  leave?(): void
}

export class Stack {
  readonly #frames: Frame[] = []

  push(frame: Frame): void {
    this.#frames.push(frame)
  }

  find(planned: PlannedStep): Frame | undefined {
    return this.#frames.find((frame) => frame.planned === planned)
  }

  /** Leaves whatever `planned` is not inside. A handler keeps what it interrupted beneath it. */
  unwindTo(planned: PlannedStep | undefined): void {
    for (let top = this.#frames.at(-1); top && !isWithin(planned, top.planned); top = this.#frames.at(-1)) {
      this.#frames.pop()
      top.merge?.((names) => names.captures, true)
      top.leave?.()
    }
  }

  /** The captures of `root` as they would be if everything were left now. */
  capturesSoFar(root: Names, final: boolean): Captures {
    const copies = new Map<Names, Captures>()
    const copyOf = (names: Names): Captures => {
      const copy = copies.get(names) ?? new Map(names.captures)
      copies.set(names, copy)
      return copy
    }
    for (const frame of this.#frames.toReversed()) frame.merge?.(copyOf, final)
    return copyOf(root)
  }
}
