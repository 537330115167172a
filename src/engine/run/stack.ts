import type { Captures, Frame } from './frame.js'
import type { Site } from './site.js'

/** A loop, call, handler or capturing step that the run is inside. */
export interface Activation {
  site: Site
  /** Hands what was captured inside to the recipe around it. It changes only the maps that `capturesOf` gives. */
  merge?(capturesOf: (frame: Frame) => Captures): void
  leave?(): void
}

export class Stack {
  readonly #activations: Activation[] = []

  push(activation: Activation): void {
    this.#activations.push(activation)
  }

  has(site: Site): boolean {
    return this.#activations.some((activation) => activation.site === site)
  }

  /** Leaves whatever `site` is not inside. A handler keeps what it interrupted beneath it. */
  unwindTo(site: Site | undefined): void {
    for (let top = this.#activations.at(-1); top && !site?.isWithin(top.site); top = this.#activations.at(-1)) {
      this.#activations.pop()
      top.merge?.((frame) => frame.captures)
      top.leave?.()
    }
  }

  /** The captures of `root` as they would be if everything were left now. */
  capturesSoFar(root: Frame): Captures {
    const copies = new Map<Frame, Captures>()
    const copyOf = (frame: Frame): Captures => {
      const copy = copies.get(frame) ?? new Map(frame.captures)
      copies.set(frame, copy)
      return copy
    }
    for (const activation of this.#activations.toReversed()) activation.merge?.(copyOf)
    return copyOf(root)
  }
}
