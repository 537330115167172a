import type { Channel } from '../../channel/channel.js'
import { answer as answerByMeaning } from '../../dialogue/acts.js'
import { mayBePrefilled } from '../../dialogue/drive/type-at-caret.js'
import { findOption, labelsOf } from '../../dialogue/labels.js'
import { isCommandPrompt } from '../../dialogue/tracker/identity.js'
import type { Mark } from '../../dialogue/tracker/mark.js'
import { yesOrNo } from '../../dialogue/words/words.js'
import { UsageError } from '../../terminal/errors.js'
import { quote } from '../recipe/wording.js'
import type { Resumed } from './data.js'
import { ECHO_IS_ON, Pause, stopFor } from './stops.js'

/** A pause while it lasts: what has happened on the terminal since, and what to do with its answer. */
export class Paused {
  readonly #channel: Channel
  readonly #mark: Mark
  readonly #over = new AbortController()
  readonly #clearing = new AbortController()
  #manual = false

  constructor(
    readonly pause: Pause,
    channel: Channel,
    onClear: () => void,
  ) {
    this.#channel = channel
    this.#mark = channel.mark(!pause.details.ask)
    const { signal } = this.#clearing
    pause.details.clears?.(signal).then(
      (cleared) => cleared && !signal.aborted && !this.manual && onClear(),
      () => {},
    )
  }

  get over(): AbortSignal {
    return this.#over.signal
  }

  get manual(): boolean {
    return this.#manual || this.#mark.typedSince
  }

  get needsAnswer(): boolean {
    const { ask, inner } = this.pause.details
    return inner ? inner.run.needsAnswer : ask !== undefined && (ask.into !== undefined || ask.secret) && !this.manual
  }

  /** Somebody is about to type. */
  noteManualInput(): void {
    this.#manual = true
  }

  /** Keeps the pause from clearing itself. */
  keep(): void {
    this.#clearing.abort()
  }

  close(): void {
    this.keep()
    this.#over.abort()
  }

  /** Where the choices include a yes and a no, `yes` stands for `y` and the other way round. */
  spellAsChoice(answer: string): string {
    const choices = this.pause.details.ask?.choices ?? []
    const [yes = [], no = []] = ['yes', 'no'].map((meaning) => choices.filter((each) => yesOrNo(each) === meaning))
    const meaning = yesOrNo(answer)
    if (!meaning || choices.includes(answer) || yes.length !== 1 || no.length !== 1) return answer
    return { yes, no }[meaning][0] ?? answer
  }

  /** Throws a `UsageError` for an answer that is missing or wrong. One to a secret question is masked from here on. */
  checkAnswer(answer: string | undefined, jumps: boolean): void {
    if (answer && this.pause.details.ask?.secret) this.#channel.terminal.secrets.add(answer)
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

  /** Ends the pause, and keeps or types its answer. Throws another `Pause` if the program does not take it. */
  async end(answer: string | undefined, signal: AbortSignal, advise: (hint: string) => void): Promise<Resumed> {
    const { ask, inner } = this.pause.details
    const resumed = { manual: this.manual, movedOn: this.#mark.movedOn }
    this.close()
    if (answer === undefined || inner) return resumed
    if (ask?.into !== undefined) ask.keep(answer)
    else if (ask && !ask.secret) advise('That pause took no answer, so nothing was typed.')
    else if (resumed.movedOn) advise('The program had left that prompt, so the answer was not typed.')
    else {
      await this.#type(answer, signal, advise)
      return { ...resumed, manual: true }
    }
    return resumed
  }

  async #type(answer: string, signal: AbortSignal, advise: (hint: string) => void): Promise<void> {
    const channel = this.#channel
    const { secret = false, visible } = this.pause.details.ask ?? {}
    if (channel.terminal.openFile || this.#wouldJoinText(answer) || (!secret && this.#isChoice(answer))) {
      channel.position.tracker.reopen()
      const outcome = await answerByMeaning(channel, answer, { signal, secret, visible })
      if (outcome.done) return
      if (!outcome.spent) throw stopFor(outcome, channel.exit)
      advise(outcome.message)
    } else {
      const input = { kind: 'text', text: `${answer}\n`, literalTabs: true, secret } as const
      if (!(await channel.type(input, { visible, cancelled: () => signal.aborted })))
        throw new Pause('echo_on', ...ECHO_IS_ON)
    }
  }

  /** Typed as it is, the answer would be added to a prefilled default, or to one that was refused. */
  #wouldJoinText(answer: string): boolean {
    const { tracker } = this.#channel.position
    const { widget, screen } = tracker.read()
    if (answer === '' || screen.canonical || (widget?.kind !== 'text' && widget?.kind !== 'password')) return false
    return !!tracker.heldPassword || (!!widget.field && mayBePrefilled(widget.field) && !isCommandPrompt(widget))
  }

  /**
   * In a menu, text and Enter would take whichever option has the focus, and at `[J/n]` a `yes` would mean no. A numbered
   * list also takes its numbers.
   */
  #isChoice(answer: string): boolean {
    const { list, buttons, keys, kind } = this.#channel.position.tracker.read().widget ?? {}
    if (answer === '' || kind === 'text' || kind === 'password') return false
    if (keys) return keys.keys.some(({ key, means }) => means && means === yesOrNo(answer) && key !== answer)
    if (!list?.options[0]?.number) return Boolean(list ?? buttons)
    return !/^[\d\s,-]+$/.test(answer) && findOption(labelsOf(list.options), answer).length === 1
  }
}
