import { sleep } from '../clock.js'
import { SPECIAL_KEY } from '../keys.js'
import { type PromptLine, wordsAround } from '../prompt-line.js'
import { looksLikeCommandPrompt } from '../text/prompts.js'
import type { InputOptions, QuestionMark } from '../types.js'
import type { Typed } from './echo-search.js'
import type { Keyboard } from './keyboard.js'
import { LineFeeder } from './line-feeder.js'
import type { Pacer } from './pacer.js'

/** One input while it is being typed. */
export interface Typing {
  readonly options: InputOptions
  cancelled(): boolean
  /** Drops the rest of it. */
  cancel(): void
  readonly secret: boolean
  /** The program did not echo an earlier line of it. */
  silent: boolean
}

export interface InputLine {
  text: string
  enter: boolean
  /** The program is not listening. */
  ahead: boolean
  paste: boolean
}

// Echo from this machine has come by then, unless the machine is loaded.
const LOCAL_ECHO_MS = 8
// Without echo, this gap lets a raw reader take the text and Enter as two reads.
const UNECHOED_GAP_MS = 30
// Echo that is likely to come may be on a distant machine, or on a line of 300 baud.
const SLOW_ECHO_GAP_MS = 500
const LONGEST_ECHO_WAIT_MS = 1000
const LONGEST_FIELD = 200

export const BETWEEN_KEYS_MS = 5

/** These act whether or not the program reads. */
export const SIGNAL_KEYS = '\x03\x1a\x1c'

/** An answer of which a question may take the first key alone. */
export const MAY_BE_ONE_KEY = /^(?:.|yes|no)$/iu

const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~']
const CONTROL = /[\0-\x1f\x7f]/
// A tab and a line break are echoed as text is.
const KEYS = new RegExp(`(?![\t\n])(?:${SPECIAL_KEY.source})`, 'g')

/** Waits out a hold, and asks whether text may follow. Returns a promise only where there is something to wait for. */
export function mayType(typing: Typing, hasText = true): boolean | Promise<boolean> {
  const { held, mayGoOn } = typing.options
  const again = () => mayType(typing, hasText)
  const hold = held?.()
  if (hold) return hold.then(again)
  const allowed = !hasText || !mayGoOn || mayGoOn()
  return typeof allowed === 'boolean' ? allowed : allowed.then((yes) => yes && (held?.()?.then(again) ?? true))
}

/** Types one line: the text, and then Enter, unless the program is seen to take the text as its whole answer. */
export class LineTypist {
  readonly #keyboard: Keyboard
  readonly #pacer: Pacer
  readonly #feeder = new LineFeeder()
  afterEnter = false
  /** The last text that the program itself might have echoed. If it did not, it is unlikely to echo the next. */
  #lastTyped: Typed | undefined
  /** The text that has gone into the open field since the last control key. */
  #inField = ''
  #wake = (): void => {}

  constructor(keyboard: Keyboard, pacer: Pacer) {
    this.#keyboard = keyboard
    this.#pacer = pacer
  }

  /** Returns a promise only where there is something to wait for. */
  type(line: InputLine, typing: Typing): Promise<void> | void {
    const { text, enter, ahead } = line
    if (!text) return this.pressEnter(typing)
    const keyboard = this.#keyboard
    const flags = keyboard.lineModes()
    const atOnce = enter && !ahead && !typing.options.delayMs && !CONTROL.test(text) && !this.#feeder.isLarge(text)
    if (!flags?.canonical || !atOnce) return this.#typeInSteps(line, flags?.canonical === true, typing)
    // The kernel keeps the text until Enter, so the program cannot react to it sooner.
    if (typing.cancelled()) return
    keyboard.echo.expectLine(text, flags.echo)
    this.#feeder.note('\r')
    this.#inField = ''
    this.afterEnter = true
    keyboard.write(text, keyboard.enter)
  }

  pressEnter(typing: Typing): void {
    if (typing.cancelled()) return
    this.#keyboard.echo.enter()
    this.write('\r', typing)
  }

  /** Writes bytes in which a carriage return stands for Enter, unless they are `literal`. */
  write(bytes: string, typing: Typing, literal = false): void {
    if (!bytes || typing.cancelled()) return
    const { enter } = this.#keyboard
    this.#feeder.note(bytes)
    this.#inField = typing.secret || CONTROL.test(bytes) ? '' : (this.#inField + bytes).slice(-LONGEST_FIELD)
    this.afterEnter = bytes.endsWith('\r')
    this.#keyboard.write(literal || enter === '\r' ? bytes : bytes.replaceAll('\r', enter))
  }

  async writeSlowly(bytes: string, typing: Typing): Promise<void> {
    const { delayMs } = typing.options
    if (!delayMs) return this.write(bytes, typing)
    for (const character of bytes) {
      if (typing.cancelled() || !(await this.#outlastHold(typing))) return
      this.write(character, typing)
      await sleep(this.#keyboard.clock, delayMs)
    }
  }

  /** Notes the echo of keys that are not waited for. The kernel shows one that sends a signal as `^C`. */
  expectEchoOf(keys: string): void {
    const caret = (key: string) => (SIGNAL_KEYS.includes(key) ? `^${String.fromCharCode(key.charCodeAt(0) + 64)}` : '')
    const text = keys.replace(KEYS, caret)
    const typed = text.trim() && this.#typed(text, false)
    if (typed) this.#keyboard.echo.expect(typed)
  }

  async #typeInSteps(line: InputLine, canonical: boolean, typing: Typing): Promise<void> {
    const { text, enter, ahead } = line
    const { mark, onEnterHeld } = typing.options
    const mayClose = mark && enter && !ahead && !canonical && !CONTROL.test(text)
    // What a single key does is judged against the whole question, which may still be coming.
    if (mayClose && MAY_BE_ONE_KEY.test(text)) {
      await this.#pacer.untilPrompted(typing.cancelled)
      if (!(await mayType(typing))) return
    }
    const question = mayClose ? mark() : undefined
    const asked = question?.mayTakeText ? this.#keyboard.promptLine() : undefined
    // A question that takes one key would pass the rest of the word on to the next.
    const isYesOrNo = asked && /^(?:yes|no)$/i.test(text) && !looksLikeCommandPrompt(asked.text)
    let sent = ''
    for (const part of isYesOrNo ? [text.charAt(0), text.slice(1)] : [text]) {
      const echoed = await this.#typePart({ ...line, text: part }, canonical, typing)
      sent += part
      if (question && asked && (await this.#isTaken(question, asked, sent, echoed, typing))) return onEnterHeld?.(sent)
      // After arrow keys, Enter waits until the program has drawn the new focus.
      if (enter && !ahead && !canonical && !line.paste && part.includes('\x1b'))
        await this.#pacer.untilDrawn(typing.cancelled)
      if ((enter || sent !== text) && !(await this.#outlastHold(typing))) return
    }
    if (enter) this.pressEnter(typing)
  }

  /** For a hold in the middle of a line. If the program has asked something else meanwhile, the rest is dropped. */
  async #outlastHold(typing: Typing): Promise<boolean> {
    const hold = typing.options.held?.()
    if (!hold) return true
    const keyboard = this.#keyboard
    keyboard.echo.flush()
    const before = typing.options.mark?.()
    await hold
    keyboard.echo.flush()
    if (before?.movedOn) typing.cancel()
    return !typing.cancelled()
  }

  async #isTaken(
    question: QuestionMark,
    asked: PromptLine,
    text: string,
    echoed: boolean,
    typing: Typing,
  ): Promise<boolean> {
    const keyboard = this.#keyboard
    const oneKey = [...text].length === 1
    // A program that has turned to reading whole lines has left the question that it read key by key.
    const hasLeft = () => keyboard.lineModes()?.canonical === true
    const over = () => typing.cancelled() || hasLeft()
    if (!typing.silent || oneKey) await this.#pacer.untilTaken(over, oneKey)
    // The keys that filter a list need to have taken effect, too. Ink takes a text in only after it has drawn it.
    const isDrawn = keyboard.modes.cursorHidden && keyboard.answered()
    const leftTheLine = () => asked.atCursor && keyboard.promptLine().view.row > asked.row
    if (oneKey || isDrawn || leftTheLine()) await this.#pacer.untilDrawn(over)
    // An editor may also do so for a moment, while it works out a preview.
    if (hasLeft() && (!oneKey || looksLikeCommandPrompt(asked.text))) await this.#pacer.untilTakesKeys(typing.cancelled)
    if (typing.cancelled()) return false
    if (hasLeft()) return true
    if (!keyboard.answered() || (keyboard.transport.queuedBytes > 0 && !oneKey)) return false
    keyboard.echo.flush()
    return question.took(text, echoed)
  }

  /** Resolves to whether it was echoed. */
  async #typePart({ text, ahead, paste }: InputLine, canonical: boolean, typing: Typing): Promise<boolean> {
    let bytes = text.replaceAll('\n', '\r')
    // An escape in pasted text could end the paste early, and have the rest run as keys.
    if (paste && this.#keyboard.modes.bracketedPaste) bytes = PASTE_START + bytes.replaceAll('\x1b', '') + PASTE_END
    if (!canonical || !this.#feeder.isLarge(bytes)) return this.#typeText(text, bytes, ahead, typing)
    const pieces = this.#feeder.inPieces(bytes)
    if (ahead || !this.#keyboard.lineModes()?.echo) return this.#typeText(text, pieces.join(''), ahead, typing)
    // The kernel drops echo that is not read in time, and an echo with gaps would not be recognised.
    for (const piece of pieces) {
      if (await this.#outlastHold(typing)) await this.#typeText(piece.replaceAll('\r', '\n'), piece, false, typing)
    }
    return true
  }

  /** Writes the `bytes` of a `text`, and waits for its echo. */
  async #typeText(text: string, bytes: string, ahead: boolean, typing: Typing): Promise<boolean> {
    const { clock, echo } = this.#keyboard
    if (typing.cancelled()) return false
    const printable = text.replace(KEYS, '')
    const typed = printable.trim() ? this.#typed(printable, ahead) : undefined
    if (!typed) {
      this.expectEchoOf(text)
      await this.writeSlowly(bytes, typing)
      await sleep(clock, BETWEEN_KEYS_MS)
      return false
    }
    const isLikely = !typing.secret && this.#lastTyped?.seen !== false
    if (!typing.secret && !typed.byKernel) this.#lastTyped = typed
    echo.await(typed, () => this.#wake())
    await this.writeSlowly(bytes, typing)
    if (echo.waiting) await this.#untilEchoed(typed, isLikely, typing)
    if (echo.waiting) typing.silent = true
    echo.stopWaiting()
    return typed.seen
  }

  /** Returns once the echo is whole, or has stopped growing. */
  async #untilEchoed(typed: Typed, isLikely: boolean, typing: Typing): Promise<void> {
    const { clock, echo, transport } = this.#keyboard
    if (typing.silent) return transport.queuedBytes > 0 ? undefined : this.#pause(1)
    let shown = 0
    let grewAt = clock.now()
    for (;;) {
      await this.#pause(LOCAL_ECHO_MS)
      if (echo.shown > shown) [shown, grewAt] = [echo.shown, clock.now()]
      if (!echo.waiting || typing.cancelled() || clock.now() - grewAt >= LONGEST_ECHO_WAIT_MS) return
      // Other output after a single key is the program's reaction to it.
      const isDue = shown > 0 || (isLikely && (typed.text.length > 1 || !this.#keyboard.answered()))
      if ((!typed.byKernel && this.#echoesNoMore(isDue)) || !echo.waiting) return
    }
  }

  /** Ends early when the echo is whole. */
  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = this.#keyboard.clock.setTimeout(resolve, ms)
      this.#wake = () => {
        timer.cancel()
        resolve()
      }
    })
  }

  /** The program has read the text, and has been quiet for long enough. */
  #echoesNoMore(isDue: boolean): boolean {
    const { transport } = this.#keyboard
    if (this.#keyboard.quietMs() < UNECHOED_GAP_MS || transport.queuedBytes > 0) return false
    const wait = transport.inputWait()
    if (wait === 'busy' || transport.runsBehindRelay?.()) return false
    return wait === 'strong' || !isDue || this.#keyboard.quietMs() >= SLOW_ECHO_GAP_MS
  }

  /** Undefined where no echo can come: a program that reads whole lines with echo off does not see the keys. */
  #typed(text: string, ahead: boolean): Typed | undefined {
    const flags = this.#keyboard.lineModes()
    if (flags?.canonical && !flags.echo && !ahead) return undefined
    const byKernel = flags?.echo === true
    const asked = byKernel ? undefined : this.#keyboard.promptLine()
    const question = asked ? wordsAround(asked) : ''
    const prompt = asked?.atCursor && !ahead && this.#keyboard.answered() ? asked.text : undefined
    return { text, byKernel, ahead, question, prompt, earlier: this.#inField, entered: false, seen: false }
  }
}
