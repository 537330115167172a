import type { Clock, Timer } from './clock.js'
import { type Decoder, type Encoding, UTF8 } from './encoding.js'
import { type Scan, Scanner } from './text/scanner.js'

export interface OutputFormat {
  encoding?: Encoding | undefined
  /** `cr` where lines end in CR alone. */
  newline?: 'cr' | undefined
}

// How long the end of a control string or a synchronized update is waited for. A slow link needs most of it.
const PATIENCE_MS = 1000

// A read may end in `$ ` by chance, but then more follows at once.
const SHELL_PROMPT_MS = 10

/** Turns a program's bytes into scans, and sees to it that nothing is held back for long. */
export class OutputReader {
  readonly scanner: Scanner
  readonly #clock: Clock
  readonly #deliver: (scan: Scan) => void
  readonly #isInPane: () => boolean
  readonly #decoder: Decoder
  readonly #crIsNewline: boolean
  #afterCr = false
  #patience: Timer | undefined
  #shellPrompt: Timer | undefined

  /** `isInPane` says that a shell's prompt on a full screen is a multiplexer's, and no sign that the screen was left. */
  constructor(
    clock: Clock,
    { encoding = UTF8, newline }: OutputFormat,
    deliver: (scan: Scan) => void,
    isInPane = () => false,
  ) {
    this.#isInPane = isInPane
    this.scanner = new Scanner(encoding)
    this.#clock = clock
    this.#deliver = deliver
    this.#decoder = encoding.newDecoder()
    this.#crIsNewline = newline === 'cr'
  }

  /** What has come so far cannot be judged yet. */
  get holding(): boolean {
    return this.#patience !== undefined || this.#shellPrompt !== undefined
  }

  push(bytes: Buffer): void {
    const { progress } = this.scanner
    const scan = this.scanner.scan(this.#withLineEnds(this.#decoder.write(bytes)))
    this.#setTimers(this.scanner.progress !== progress)
    this.#deliver(scan)
  }

  end(): void {
    this.#clock.clearTimeout(this.#patience)
    this.#clock.clearTimeout(this.#shellPrompt)
    this.#patience = this.#shellPrompt = undefined
    this.#deliver(this.scanner.scan(this.#decoder.end() ?? ''))
    this.#deliver(this.scanner.end())
  }

  #withLineEnds(text: string): string {
    if (!this.#crIsNewline || !text) return text
    // The terminal adds a CR of its own to each LF, so a line that does end in CR LF arrives as CR CR LF.
    const rest = this.#afterCr ? text.replace(/^\r?\n/, '') : text
    this.#afterCr = text.endsWith('\r')
    return rest.replace(/\r{0,2}\n|\r/g, '\r\n')
  }

  #setTimers(progressed: boolean): void {
    const { scanner } = this
    const { endsInShellPrompt } = scanner.fullScreen
    if (!this.holding && !scanner.unfinished && !endsInShellPrompt) return
    if (progressed || !scanner.unfinished) {
      this.#clock.clearTimeout(this.#patience)
      this.#patience = undefined
    }
    if (scanner.unfinished)
      this.#patience ??= this.#clock.setTimeout(() => this.#deliverOwn(scanner.giveUp()), PATIENCE_MS)
    this.#clock.clearTimeout(this.#shellPrompt)
    this.#shellPrompt = endsInShellPrompt
      ? this.#clock.setTimeout(() => this.#atShellPrompt(), SHELL_PROMPT_MS)
      : undefined
  }

  #atShellPrompt(): void {
    this.#shellPrompt = undefined
    if (!this.#isInPane()) this.#deliverOwn(this.scanner.abandonFullScreen())
  }

  /** For a scan that no new output has led to. */
  #deliverOwn(scan: Scan): void {
    this.#setTimers(false)
    this.#deliver(scan)
  }
}
