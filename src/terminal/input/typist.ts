import { sleep } from '../clock.js'
import { UsageError } from '../errors.js'
import { encodeKey } from '../keys.js'
import { MAX_INPUT_BYTES } from '../limits.js'
import type { Input, InputOptions } from '../types.js'
import type { Keyboard } from './keyboard.js'
import { LineFeeder } from './line-feeder.js'
import { Listener } from './listener.js'

/** One input while it is being typed. */
interface Typing {
  options: InputOptions
  /** The program did not echo an earlier line of it. */
  silent: boolean
}

// Echo from this machine has come by then, unless the machine is loaded.
const LOCAL_ECHO_MS = 8
// Without echo, this gap lets a raw reader take the text and Enter as two reads.
const UNECHOED_GAP_MS = 30
const LONGEST_ECHO_WAIT_MS = 1000

// A lone Escape is told from the start of a sequence only by the silence after it.
const AFTER_ESCAPE_MS = 60
const BETWEEN_KEYS_MS = 5

// These act whether or not the program reads.
const SIGNAL_KEYS = '\x03\x1a\x1c'
const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~']

/** Types inputs one after another, at the pace at which the program takes them. */
export class Typist {
  readonly #keyboard: Keyboard
  readonly #feeder = new LineFeeder()
  readonly listener: Listener
  #queue: Promise<void> = Promise.resolve()
  #pending = 0
  #pendingBytes = 0
  #afterEnter = false

  constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard
    this.listener = new Listener(keyboard)
  }

  get busy(): boolean {
    return this.#pending > 0
  }

  async input(input: Input, options: InputOptions = {}): Promise<void> {
    const bytes = this.#check(input)
    this.#pendingBytes += bytes
    const perform = (): Promise<void> => this.#perform(input, { options, silent: false })
    const done = this.#pending++ === 0 ? perform() : this.#queue.then(perform)
    this.#queue = done.catch(() => {})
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
    if (this.#cancelled(typing)) return
    this.#keyboard.begin(input)
    if (input.kind === 'signal') this.#keyboard.signal(input.signal)
    else if (input.kind === 'raw') this.#write(input.text, typing)
    else if (input.kind === 'keys') await this.#press(input.keys, typing)
    else if (!this.#keyboard.transport.tty) await this.#put(input.text, typing)
    else if (input.kind === 'paste') await this.#paste(input.text, typing)
    else await this.#lines(input.text, input.literalTabs === true, typing)
  }

  async #paste(text: string, typing: Typing): Promise<void> {
    const cancelled = (): boolean => this.#cancelled(typing)
    if (this.#mayBeAsleep(typing)) await this.listener.untilAwake(cancelled)
    const ready = await this.listener.ready(cancelled)
    if (ready) await this.listener.untilPrompted(cancelled)
    await this.#line(text.replace(/\r\n?/g, '\n'), { ahead: !ready, paste: true }, typing)
  }

  async #lines(text: string, literalTabs: boolean, typing: Typing): Promise<void> {
    const lines = text.split(/\r\n?|\n/)
    const cancelled = (): boolean => this.#cancelled(typing)
    let ready = true
    for (const [index, line] of lines.entries()) {
      const enter = index < lines.length - 1
      if (this.#cancelled(typing) || (!line && !enter)) return
      const interrupts = line !== '' && SIGNAL_KEYS.includes(line.charAt(0))
      if (ready && !interrupts && this.#mayBeAsleep(typing)) await this.listener.untilAwake(cancelled)
      if (ready && !interrupts && !this.#keyboard.transport.listening()) {
        ready = await this.listener.ready(cancelled, index > 0 ? typing.options.patienceMs : undefined)
      }
      const paste = literalTabs && line.includes('\t')
      if (ready && !typing.silent && (paste || (!line && index > 0))) await this.listener.untilPrompted(cancelled)
      if (line) await this.#line(line, { ahead: !ready, paste }, typing)
      if (enter) this.#write('\r', typing)
    }
  }

  #mayBeAsleep(typing: Typing): boolean {
    return this.#afterEnter && !typing.silent && this.listener.mayBeAsleep()
  }

  async #line(text: string, how: { ahead: boolean; paste: boolean }, typing: Typing): Promise<void> {
    const { modes } = this.#keyboard
    let bytes = text.replaceAll('\n', '\r')
    // An escape in pasted text could end the paste early, and have the rest run as keys.
    if (how.paste && modes.bracketedPaste) bytes = PASTE_START + bytes.replaceAll('\x1b', '') + PASTE_END
    const flags = this.#feeder.isLarge(bytes) ? this.#keyboard.lineModes() : undefined
    if (!flags?.canonical) return await this.#typeText(text, bytes, how.ahead, typing)
    const pieces = this.#feeder.inPieces(bytes)
    if (how.ahead || !flags.echo) return await this.#typeText(text, pieces.join(''), how.ahead, typing)
    // The kernel drops echo that is not read in time, and an echo with gaps would not be recognised.
    for (const piece of pieces) await this.#typeText(piece.replaceAll('\r', '\n'), piece, false, typing)
  }

  /** Writes the `bytes` of a `text`, and waits until the program has taken it. */
  async #typeText(text: string, bytes: string, ahead: boolean, typing: Typing): Promise<void> {
    const { echo, transport } = this.#keyboard
    if (this.#cancelled(typing)) return
    const printable = text.replace(/\x1b(?:\[[0-?]*[@-~]|O.)?|[\0-\x08\x0b-\x1f\x7f]/g, '')
    if (!printable.trim()) {
      echo.expect(caretNotation(text))
      await this.#put(bytes, typing)
      return sleep(this.#keyboard.clock, BETWEEN_KEYS_MS)
    }
    let wake = (): void => {}
    echo.await(printable, ahead, () => wake())
    const pause = (ms: number): Promise<void> =>
      new Promise((resolve) => {
        const timer = this.#keyboard.clock.setTimeout(resolve, ms)
        wake = () => {
          timer.cancel()
          resolve()
        }
      })
    if (typing.options.delayMs) await this.#put(bytes, typing)
    else this.#write(bytes, typing)
    if (echo.typing && !(typing.silent && transport.queuedBytes > 0)) await pause(typing.silent ? 1 : LOCAL_ECHO_MS)
    if (echo.typing && !typing.silent) await this.#awaitSlowEcho(pause, typing)
    if (echo.typing) typing.silent = true
    echo.stopWaiting()
  }

  async #awaitSlowEcho(pause: (ms: number) => Promise<void>, typing: Typing): Promise<void> {
    const { clock, echo, transport } = this.#keyboard
    const started = clock.now()
    const modes = this.#keyboard.lineModes()
    if (modes?.canonical && !modes.echo) return
    while (echo.typing && !this.#cancelled(typing) && clock.now() - started < LONGEST_ECHO_WAIT_MS) {
      const taken = this.#keyboard.quietMs() >= UNECHOED_GAP_MS && transport.inputWait() !== 'busy'
      if (taken && !modes?.echo && transport.queuedBytes === 0) return
      if (echo.typing) await pause(LOCAL_ECHO_MS)
    }
  }

  async #press(keys: readonly string[], typing: Typing): Promise<void> {
    const { clock, echo, modes, transport } = this.#keyboard
    let ready = true
    for (const [index, key] of keys.entries()) {
      if (ready && !SIGNAL_KEYS.includes(encodeKey(key)))
        ready = await this.listener.ready(() => this.#cancelled(typing))
      if (this.#cancelled(typing)) return
      const bytes = encodeKey(key, modes)
      if (transport.tty && !bytes.startsWith('\x1b')) echo.expect(caretNotation(bytes))
      this.#write(bytes, typing)
      const gap = index < keys.length - 1 ? typing.options.delayMs || BETWEEN_KEYS_MS : 0
      if (gap || bytes === '\x1b') await sleep(clock, Math.max(gap, bytes === '\x1b' ? AFTER_ESCAPE_MS : 0))
    }
  }

  async #put(text: string, typing: Typing): Promise<void> {
    const { delayMs } = typing.options
    if (!delayMs) return this.#write(text, typing)
    for (const character of text) {
      if (this.#cancelled(typing)) return
      this.#write(character, typing)
      await sleep(this.#keyboard.clock, delayMs)
    }
  }

  #write(text: string, typing: Typing): void {
    if (!text || this.#cancelled(typing)) return
    this.#feeder.note(text)
    this.#afterEnter = text.endsWith('\r')
    this.#keyboard.write(text)
  }

  #cancelled(typing: Typing): boolean {
    return this.#keyboard.ended() || typing.options.cancelled?.() === true
  }
}

/** How the kernel echoes a key that sends a signal. */
function caretNotation(text: string): string {
  return text.replace(/[\0-\x1f\x7f]/g, (key) =>
    SIGNAL_KEYS.includes(key) ? `^${String.fromCharCode(key.charCodeAt(0) + 64)}` : '',
  )
}
