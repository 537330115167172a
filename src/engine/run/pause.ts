import type { Channel } from '../../channel/channel.js'
import { UsageError } from '../../terminal/errors.js'
import { looksLikePrompt } from '../../terminal/text/prompts.js'
import { quote } from '../recipe/wording.js'
import type { Pause } from './stops.js'

/** The terminal as a run left it, to tell at the resume what has happened since. */
export class Paused {
  readonly #channel: Channel
  readonly #inputs: number
  readonly #end: number
  readonly #prompt: string
  readonly #wasAsking: boolean
  readonly #hadEnded: boolean

  constructor(
    readonly pause: Pause,
    channel: Channel,
  ) {
    const { terminal } = channel
    const { wait } = terminal.readiness()
    this.#channel = channel
    this.#inputs = terminal.lastInput.count
    this.#end = terminal.transcript.end
    this.#prompt = terminal.prompt()
    this.#wasAsking = wait !== 'busy' || looksLikePrompt(this.#prompt) || !pause.details.ask
    this.#hadEnded = channel.exit !== undefined
  }

  get manual(): boolean {
    return this.pause.reason === 'manual_input' || this.#channel.terminal.lastInput.count !== this.#inputs
  }

  get needsAnswer(): boolean {
    return this.pause.details.ask?.into !== undefined && !this.manual
  }

  /** The program has left the prompt that the caller was shown. Drawing it again is not leaving it. */
  get movedOn(): boolean {
    const { terminal } = this.#channel
    // The probe brings in output that is on its way.
    terminal.readiness()
    if (this.#channel.exit) return !this.#hadEnded
    if (this.manual) return true
    if (!this.#wasAsking || terminal.transcript.end === this.#end) return false
    if (terminal.prompt().trim() !== this.#prompt.trim()) return true
    const pieces = Array.from(terminal.transcript.pieces(this.#end), ([piece]) => piece)
    const wentBack = pieces.some((piece) => typeof piece !== 'string' && ['up', 'row', 'restore'].includes(piece.op))
    return !wentBack && pieces.some((piece) => typeof piece === 'string' && piece.includes('\n'))
  }

  assertAnswer(answer: string | undefined, jumps: boolean): void {
    const mask = (text: string) => this.#channel.terminal.secrets.mask(text)
    const choices = this.pause.details.ask?.choices
    const offer = choices ? mask(` Choices: ${choices.join(', ')}.`) : ''
    if (answer === undefined) {
      if (jumps || !this.needsAnswer) return
      throw new UsageError(`The run needs an answer to: ${mask(this.pause.message)}${offer}`)
    }
    if (choices && !choices.includes(answer)) throw new UsageError(`${quote(mask(answer))} is not a choice.${offer}`)
    if (/[\0-\x08\x0b-\x1f\x7f]/.test(answer)) {
      throw new UsageError('An answer cannot hold control characters. Press such keys by hand, then resume.')
    }
  }
}
