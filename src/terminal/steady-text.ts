import type { Lines, LinesView } from './lines.js'
import { asksOutright } from './text/prompts.js'

/** How long all the text, and the prompt alone, have stayed the same while something such as a spinner was drawn. */
export interface SteadyMs {
  text: number
  prompt: number
}

export const NOT_STEADY: SteadyMs = { text: 0, prompt: 0 }

/** Looking at the lines costs more than a probe, and a spinner's frames do not need to be followed one by one. */
export const SAMPLE_GAP_MS = 50

/** Measures how long the text on the terminal has stayed the same while the program goes on drawing. */
export class SteadyText {
  #last: { text: string; prompt: string } | undefined
  #steadyMs = NOT_STEADY
  #sampledAt = -Infinity

  /** Call at each input. */
  reset(now: number): void {
    this.#last = undefined
    this.#steadyMs = NOT_STEADY
    this.#sampledAt = now
  }

  measure(now: number, lines: Lines): SteadyMs {
    const passed = now - this.#sampledAt
    if (passed < SAMPLE_GAP_MS) return this.#steadyMs
    const shapes = shapesOf(lines.view())
    const steadyMs = (part: keyof SteadyMs) => (shapes[part] === this.#last?.[part] ? this.#steadyMs[part] + passed : 0)
    this.#steadyMs = { text: steadyMs('text'), prompt: steadyMs('prompt') }
    this.#last = shapes
    this.#sampledAt = now
    return this.#steadyMs
  }
}

/** In a prompt and beside a question only the letters count, since a clock may run there. Elsewhere numbers and bars are progress. */
function shapesOf({ row, prompt, lines }: LinesView): { text: string; prompt: string } {
  const noise = asksOutright(prompt) ? /\P{L}/gu : /[^\p{L}\p{N}#=█]/gu
  return { text: `${row} ${lines.join('').replace(noise, '')}`, prompt: `${row} ${prompt.replace(/\P{L}/gu, '')}` }
}
