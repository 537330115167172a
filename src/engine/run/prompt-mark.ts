import type { Channel } from '../../channel/channel.js'
import { looksLikePrompt } from '../../terminal/text/prompts.js'

/** The terminal at one moment, to tell later whether its prompt is still the same one. */
export class PromptMark {
  readonly #channel: Channel
  readonly #inputs: number
  readonly #end: number
  readonly #prompt: string
  readonly #wasAsking: boolean
  readonly #hadEnded: boolean

  /** Unless it is known that the program `asks`, one that is at work has no prompt to leave. */
  constructor(channel: Channel, asks: boolean) {
    const { terminal } = channel
    const { wait } = terminal.readiness()
    this.#channel = channel
    this.#inputs = terminal.lastInput.count
    this.#end = terminal.transcript.end
    this.#prompt = terminal.prompt()
    this.#wasAsking = asks || wait !== 'busy' || looksLikePrompt(this.#prompt)
    this.#hadEnded = channel.exit !== undefined
  }

  get typedSince(): boolean {
    return this.#channel.terminal.lastInput.count !== this.#inputs
  }

  /** The program has left the prompt that it was at. Drawing it again is not leaving it. */
  get movedOn(): boolean {
    const { terminal } = this.#channel
    // The probe brings in output that is on its way.
    terminal.readiness()
    if (this.#channel.exit) return !this.#hadEnded
    if (this.typedSince) return true
    if (!this.#wasAsking || terminal.transcript.end === this.#end) return false
    if (terminal.prompt().trim() !== this.#prompt.trim()) return true
    const pieces = Array.from(terminal.transcript.pieces(this.#end), ([piece]) => piece)
    const wentBack = pieces.some((piece) => typeof piece !== 'string' && ['up', 'row', 'restore'].includes(piece.op))
    return !wentBack && pieces.some((piece) => typeof piece === 'string' && piece.includes('\n'))
  }
}
