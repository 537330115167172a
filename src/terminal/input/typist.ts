import { sleep } from '../clock.js'
import { UsageError } from '../errors.js'
import { encodeKey } from '../keys.js'
import { MAX_INPUT_BYTES } from '../limits.js'
import { asksOutright, looksLikePrompt } from '../text/prompts.js'
import type { Input, InputOptions } from '../types.js'
import type { Keyboard } from './keyboard.js'
import { BETWEEN_KEYS_MS, LineTypist, MAY_BE_ONE_KEY, mayType, SIGNAL_KEYS, type Typing } from './line-typist.js'
import { Pacer } from './pacer.js'

// A lone Escape is told from the start of a sequence only by the silence after it.
const AFTER_ESCAPE_MS = 60

// A program may print its question and only later begin to read. One key must not be typed ahead of that, with an
// Enter that the question may not want.
const PROMPTED_PATIENCE_MS = 3000

// A program that is starting may throw away what was typed. One that is never seen to listen is typed to after this.
const LONGEST_START_MS = 30_000

/** Types inputs one after another, at the pace at which the program takes them. */
export class Typist {
  readonly pacer: Pacer
  readonly #keyboard: Keyboard
  readonly #line: LineTypist
  #queue: Promise<void> | undefined
  #pending = 0
  #pendingBytes = 0

  constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard
    this.pacer = new Pacer(keyboard)
    this.#line = new LineTypist(keyboard, this.pacer)
  }

  get busy(): boolean {
    return this.#pending > 0
  }

  async input(input: Input, options: InputOptions = {}): Promise<void> {
    const bytes = this.#check(input)
    this.#pendingBytes += bytes
    const secret = 'secret' in input && input.secret === true
    let dropped = false
    const cancelled = () => dropped || this.#keyboard.ended() || options.cancelled?.() === true
    const cancel = () => {
      dropped = true
    }
    const perform = () => this.#perform(input, { options, cancelled, cancel, secret, silent: false })
    const done = this.#pending++ === 0 || !this.#queue ? perform() : this.#queue.then(perform, perform)
    this.#queue = done
    try {
      await done
    } finally {
      this.#pending--
      this.#pendingBytes -= bytes
    }
  }

  #check(input: Input): number {
    if (input.kind === 'keys') for (const key of input.keys) encodeKey(key)
    if (!('text' in input)) return 0
    const bytes = Buffer.byteLength(input.text)
    const total = bytes + this.#pendingBytes + this.#keyboard.transport.queuedBytes
    if (total <= MAX_INPUT_BYTES) return bytes
    throw new UsageError(
      `too much input: ${total} bytes would wait to be read, and the limit is ${MAX_INPUT_BYTES}. Pass it in a file`,
    )
  }

  async #perform(input: Input, typing: Typing): Promise<void> {
    const hold = typing.options.held?.()
    if (hold) await hold
    if (typing.cancelled()) return
    this.#keyboard.begin(input)
    if (input.kind === 'signal') this.#keyboard.signal(input.signal)
    else if (input.kind === 'raw' || input.kind === 'edit') this.#line.write(input.text, typing, true)
    else if (input.kind === 'keys') await this.#press(input.keys, typing)
    else if (!this.#keyboard.transport.tty) await this.#line.writeSlowly(this.#forPipe(input.text), typing)
    else if (input.kind === 'paste') await this.#paste(input.text, typing)
    else await this.#lines(input.text, input.literalTabs === true, typing)
  }

  #forPipe(text: string): string {
    return this.#keyboard.enter === '\r\n' ? text.replace(/\r?\n/g, '\r') : text
  }

  async #paste(text: string, typing: Typing): Promise<void> {
    if (this.#mayBeAsleep(typing)) await this.pacer.untilAwake(typing.cancelled)
    const ready = await this.pacer.ready(typing.cancelled)
    if (ready) await this.pacer.untilPrompted(typing.cancelled)
    if (text && (await mayType(typing)))
      await this.#line.type({ text: text.replace(/\r\n?/g, '\n'), enter: false, ahead: !ready, paste: true }, typing)
  }

  async #lines(all: string, literalTabs: boolean, typing: Typing): Promise<void> {
    const lines = all.split(/\r\n?|\n/)
    const { cancelled } = typing
    let ready = true
    // Where no reader can be seen, only its next prompt shows that a program is done with a line.
    const byPrompts = lines.length > 2 && this.#keyboard.transport.inputWait() === 'unknown'
    let promptRow: number | undefined
    for (let index = 0; index < lines.length; index++) {
      const text = lines[index] as string
      const enter = index < lines.length - 1
      if ((!text && !enter) || cancelled()) return
      const interrupts = text !== '' && SIGNAL_KEYS.includes(text.charAt(0))
      if (ready && !interrupts && this.#mayBeAsleep(typing)) await this.pacer.untilAwake(cancelled)
      if (byPrompts && ready && !interrupts) promptRow = await this.pacer.untilPromptBelow(promptRow, cancelled)
      if (ready && !interrupts && !this.#keyboard.listening()) {
        ready = await this.pacer.ready(
          cancelled,
          index > 0 ? typing.options.patienceMs : this.#patienceFor(text, enter, typing),
        )
      }
      const paste = literalTabs && text.includes('\t')
      if (ready && !typing.silent && (paste || (!text && index > 0))) await this.pacer.untilPrompted(cancelled)
      const allowed = mayType(typing, text !== '')
      if (allowed !== true && !(await allowed)) return
      const typed = this.#line.type({ text, enter, ahead: !ready, paste }, typing)
      if (typed) await typed
    }
  }

  #patienceFor(text: string, enter: boolean, { options }: Typing): number | undefined {
    const { prompt } = this.#keyboard.promptLine().view
    if (enter && MAY_BE_ONE_KEY.test(text) && asksOutright(prompt)) return PROMPTED_PATIENCE_MS
    if (!this.#keyboard.isUntouched() || options.patienceMs === undefined) return undefined
    return Math.min(options.patienceMs, looksLikePrompt(prompt) ? PROMPTED_PATIENCE_MS : LONGEST_START_MS)
  }

  #mayBeAsleep(typing: Typing): boolean {
    return this.#line.afterEnter && !typing.silent && this.pacer.mayBeAsleep()
  }

  async #press(keys: readonly string[], typing: Typing): Promise<void> {
    const { clock, modes, transport } = this.#keyboard
    let ready = true
    let moved = false
    for (const [index, key] of keys.entries()) {
      if (ready && !SIGNAL_KEYS.includes(encodeKey(key))) ready = await this.pacer.ready(typing.cancelled)
      const bytes = encodeKey(key, modes)
      if (!bytes) continue
      // After a move, Enter and Space wait until the program has drawn the new focus.
      if (ready && moved && transport.tty && (bytes === '\r' || bytes === ' '))
        await this.pacer.untilDrawn(typing.cancelled)
      await typing.options.held?.()
      if (typing.cancelled()) return
      moved = bytes === '\t' || bytes === ' ' || (bytes.length > 1 && bytes.startsWith('\x1b'))
      if (transport.tty && !bytes.startsWith('\x1b')) this.#line.expectEchoOf(bytes)
      if (bytes === '\r' && !key.includes('+')) this.#line.pressEnter(typing)
      else this.#line.write(bytes, typing, true)
      const gap = index < keys.length - 1 ? typing.options.delayMs || BETWEEN_KEYS_MS : 0
      if (gap || bytes === '\x1b') await sleep(clock, Math.max(gap, bytes === '\x1b' ? AFTER_ESCAPE_MS : 0))
    }
  }
}
