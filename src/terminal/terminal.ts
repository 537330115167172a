import type { Terminal as Xterm } from '@xterm/headless'
import { type Clock, sleep } from './clock.js'
import { Containment } from './containment.js'
import { type OpenFile, OpenFiles } from './editor/open-file.js'
import { Emitter } from './emitter.js'
import { checkEncodable, type Encoding, UTF8 } from './encoding.js'
import { UsageError } from './errors.js'
import { IdleOutput } from './idle-output.js'
import { EchoFilter } from './input/echo-filter.js'
import { Typist } from './input/typist.js'
import { expandKeys } from './keys.js'
import { Lines } from './lines.js'
import { isMouseKey, NO_MOUSE, Pointer } from './mouse.js'
import { type OutputFormat, OutputReader } from './output-reader.js'
import type { Piece } from './pieces.js'
import { type PromptLine, promptLineIn } from './prompt-line.js'
import { judge, needsForesight, QuietTimer } from './readiness.js'
import { Rendering } from './rendering.js'
import type { Grid } from './screen/grid.js'
import { maskedGrid } from './screen/masked-grid.js'
import { isInPane } from './screen/multiplexer.js'
import { Screen } from './screen/screen.js'
import { Secrets } from './secrets.js'
import { seemsToAsk } from './seems-to-ask.js'
import { ShownOutput } from './shown-output.js'
import { checkSize } from './size.js'
import { NOT_STEADY, SteadyText } from './steady-text.js'
import { asksOutright } from './text/prompts.js'
import type { Scan, Scanner } from './text/scanner.js'
import { Transcript } from './transcript.js'
import type { Exit, InputWait, LineModes, Transport } from './transport.js'
import type {
  Input,
  InputFormat,
  InputOptions,
  Readiness,
  ScreenView,
  Size,
  Terminal,
  TerminalEvents,
} from './types.js'

export interface TerminalOptions extends InputFormat, OutputFormat {
  size: Size
  clock: Clock
  secrets?: Secrets | undefined
}

// Between a password prompt and the change of flags a program may do a little work, but it does not wait for input.
const ECHO_OFF_WAIT_MS = { listening: 300, busy: 3000 }

// A program that asks without reading the replies must not fill our memory with them.
const MOST_QUEUED_REPLY_BYTES = 64 * 1024

// A program that was seen to listen is not asked again within the same turn of work.
const LISTENING_HOLDS_MS = 1

const ENTER = { cr: '\r', lf: '\n', crlf: '\r\n' }

const PROMPT_CONTEXT_CHARS = 4096
const LONGEST_PROMPT = 500

// How far back the output is searched for a secret of which the screen may still show a part.
const SCREENS_SEARCHED = 4

export function createTerminal(transport: Transport, options: TerminalOptions): Terminal {
  return new TransportTerminal(transport, options)
}

class TransportTerminal implements Terminal {
  readonly clock: Clock
  readonly secrets: Secrets
  readonly encoding: Encoding
  readonly transcript = new Transcript()
  readonly lines: Lines
  readonly shown: ShownOutput
  size: Size
  exit: Exit | undefined
  lastInput = { count: 0, offset: 0 }

  readonly #transport: Transport
  readonly #events = new Emitter<TerminalEvents>()
  readonly #containment = new Containment(() => this.close())
  readonly #reader: OutputReader
  readonly #scanner: Scanner
  readonly #screen: Screen
  readonly #echo: EchoFilter
  readonly #typist: Typist
  readonly #quiet: QuietTimer
  readonly #steady = new SteadyText()
  readonly #pointer = new Pointer()
  readonly #idle: IdleOutput
  readonly #openFiles: OpenFiles
  readonly #keepsEcho: boolean
  #listenedAt = -Infinity
  #screenAsks = (): boolean => this.fullScreen
  #answered = true
  #closing = false

  constructor(
    transport: Transport,
    { size, clock: givenClock, secrets = new Secrets(), enter = 'cr', echo, ...format }: TerminalOptions,
  ) {
    const clock = this.#containment.around(givenClock)
    this.#transport = transport
    this.size = size
    this.clock = clock
    this.secrets = secrets
    this.encoding = format.encoding ?? UTF8
    this.#reader = new OutputReader(
      clock,
      format,
      (scan) => this.#receive(scan),
      () => isInPane(this.grid()),
    )
    this.#scanner = this.#reader.scanner
    this.#screen = new Screen(size, transport.tty, this.#scanner.modes, (reply) => this.#reply(reply))
    this.lines = new Lines(this.transcript, size)
    this.#idle = new IdleOutput(this.lines, () => this.#quiet.noteActivity())
    this.#openFiles = new OpenFiles(this.lines)
    this.shown = new ShownOutput(this.transcript, clock, () => this.#screenStart)
    this.#keepsEcho = echo === 'keep'
    // Echo that is kept is still looked for, since the typist waits for it.
    this.#echo = new EchoFilter(clock, this.#keepsEcho ? () => {} : (pieces) => this.#append(pieces))
    this.#quiet = new QuietTimer(clock, () => {
      if (this.#events.has('quiet')) this.#events.emit('quiet', this.readiness())
      else this.#quiet.stop()
    })
    this.#typist = new Typist({
      clock,
      transport,
      echo: this.#echo,
      modes: this.#scanner.modes,
      enter: ENTER[enter],
      listening: () => this.#listening(),
      promptLine: () => this.promptLine(),
      isUntouched: () => this.lastInput.count === 0,
      ended: () => this.exit !== undefined,
      quietMs: () => this.#quiet.quietMs,
      answered: () => this.#answered,
      lineModes: () => this.lineModes(),
      begin: (input) => this.#events.emit('input', input),
      write: (text, enter = '') => {
        this.#noteWrite(text)
        if (enter) this.#noteWrite(enter)
        transport.write(text + enter)
      },
      signal: (name) => {
        this.#noteInput()
        transport.signal(name)
      },
    })
    transport.listen({
      data: (bytes) => this.failure ?? this.contain(() => this.#reader.push(bytes)),
      exit: (exit) => this.#end(exit),
    })
  }

  get failure(): string | undefined {
    return this.#containment.failure
  }

  contain(action: () => void): void {
    this.#containment.run(action)
  }

  get pid(): number | undefined {
    return this.#transport.pid
  }

  get tty(): boolean {
    return this.#transport.tty
  }

  get fullScreen(): boolean {
    return this.#scanner.fullScreen.active
  }

  get openFile(): OpenFile | undefined {
    return this.exit ? undefined : this.#openFiles.current
  }

  get #screenStart(): number {
    return this.transcript.end - SCREENS_SEARCHED * this.size.rows * this.size.cols
  }

  get transcriptLags(): boolean {
    return this.#echo.holding
  }

  get cursorHidden(): boolean {
    return this.#scanner.modes.cursorHidden
  }

  get takesMouse(): boolean {
    return this.tty && this.#scanner.modes.mouseTracking !== undefined
  }

  on<Name extends keyof TerminalEvents>(name: Name, listener: TerminalEvents[Name]): () => void {
    if (name === 'quiet' && !this.exit) this.#quiet.start()
    return this.#events.on(name, listener)
  }

  input(input: Input, options?: InputOptions): Promise<void> {
    if ('secret' in input && input.secret) this.secrets.add(input.text.replace(/[\r\n]+$/, ''))
    try {
      if (input.kind === 'text' || input.kind === 'paste')
        checkEncodable(this.encoding, input.text, input.secret === true)
      if (input.kind !== 'keys') return this.#typist.input(input, options)
      checkEncodable(this.encoding, input.keys.join(''), false)
      if (!this.takesMouse && !this.exit && input.keys.some(isMouseKey)) throw new UsageError(NO_MOUSE)
      const keys = expandKeys(input.keys).map((key) => this.#pointer.place(key, this.size))
      return this.#typist.input({ ...input, keys }, options)
    } catch (error) {
      return Promise.reject(error)
    }
  }

  async echoIsOff(): Promise<boolean> {
    const started = this.clock.now()
    await this.#typist.pacer.ready(() => this.exit !== undefined)
    const isOff = () => (this.#transport.echoes ? this.#consoleHidesInput() : !this.lineModes()?.echo)
    while (!(await isOff())) {
      const waited = this.clock.now() - started
      // Learning whether the program listens takes time, in which it may have turned echo off.
      if (waited > ECHO_OFF_WAIT_MS[this.#transport.listening() ? 'listening' : 'busy']) return isOff()
      await sleep(this.clock, 10 + waited / 4)
    }
    return true
  }

  /** Where a Windows console's mode cannot be read, the question's words have to do. */
  async #consoleHidesInput(): Promise<boolean> {
    const echoes = await this.#transport.echoes?.()
    return echoes === undefined ? /pass ?(?:word|phrase|code)/i.test(this.prompt()) : !echoes
  }

  lineModes(): LineModes | undefined {
    const modes = this.exit ? undefined : this.#transport.lineModes()
    this.#events.emit('modes', modes)
    return modes
  }

  readsLine(): boolean {
    return this.lineModes()?.canonical === true && !this.#typist.busy && this.#listening()
  }

  asksIntoPipe(): boolean {
    if (this.exit || this.fullScreen || this.openFile || this.lines.view().prompt.trim()) return false
    return !seemsToAsk(this.transcript, this.lines, this.lastInput.offset) && this.#transport.readerIsPiped?.() === true
  }

  promptLine(): PromptLine {
    return promptLineIn(this.lines.view(), this.#scanner.modes.cursorHidden)
  }

  alsoAsksWhen(test: () => boolean): void {
    this.#screenAsks = test
  }

  readiness(): Readiness {
    const probed = this.exit ? 'busy' : this.#idle.probe(this.#transport)
    // The editor's stand-in has said that it waits, which holds until the next input.
    const wait = this.#answered && this.openFile ? 'strong' : probed
    const silentMs = this.#silentMs(probed)
    if (silentMs > 0) this.#echo.noteSilence(silentMs)
    const drawing = this.transcript.movedAt > Math.max(this.lastInput.offset, this.#screenStart)
    return judge({
      wait,
      steadyMs: drawing ? this.#steady.measure(this.clock.now(), this.lines) : NOT_STEADY,
      quietMs: this.#quiet.quietMs,
      answered: this.#answered,
      inTransit: this.#reader.holding || this.#typist.busy || this.#echo.holding || this.#transport.queuedBytes > 0,
      silentMs,
      runsBehindRelay: wait === 'weak' && this.#transport.runsBehindRelay?.() === true,
      asking: () => this.#isAsking(),
      stopped: () => (this.exit ? undefined : this.#transport.stoppedProgram?.()),
      askingOutright: () => asksOutright(this.lines.view().prompt),
    })
  }

  #silentMs(wait: InputWait): number {
    const { quietMs } = this.#quiet
    const isTyping = this.#typist.busy || this.#transport.queuedBytes > 0
    return !isTyping && needsForesight(wait, quietMs, this.#answered && !this.#echo.holding)
      ? (this.#transport.silentMs?.() ?? 0)
      : 0
  }

  prompt(): string {
    if (this.fullScreen) {
      return maskedGrid(this).rows[this.grid().cursor.row]?.text.trim() ?? ''
    }
    let text = ''
    const rendering = new Rendering(this.size, (more) => {
      text += more
    })
    const context = PROMPT_CONTEXT_CHARS + this.secrets.reach
    rendering.write(Array.from(this.transcript.pieces(this.transcript.end - context), ([piece]) => piece))
    rendering.flush()
    const current = rendering.currentLine()
    const above = current.trim() ? text.slice(0, text.lastIndexOf(current.trimEnd())) + current : text.trimEnd()
    return this.secrets.mask(above, Math.max(above.lastIndexOf('\n') + 1, above.length - LONGEST_PROMPT))
  }

  screen(): ScreenView {
    return this.#screen.view((text, from) => this.maskShown(text, from))
  }

  maskShown(text: string, from = 0): string {
    const { secrets, transcript, shown } = this
    if (secrets.reach === 0) return shown.mask(text.slice(from))
    const pieces = transcript.pieces(this.#screenStart - secrets.reach)
    const printed = Array.from(pieces, ([piece]) =>
      typeof piece === 'string' ? piece : 'text' in piece ? piece.text : '',
    )
    return shown.mask(secrets.maskParts(text, printed.join(''), from))
  }

  xterm(): Xterm {
    return this.#screen.xterm()
  }

  grid(): Grid {
    return this.#screen.grid()
  }

  resize(size: Size): void {
    checkSize(size)
    this.#screen.resize(size)
    this.lines.resize(size)
    this.size = size
    if (!this.exit) this.#transport.resize(size.rows, size.cols)
    this.#quiet.noteActivity()
    this.#events.emit('resize', size)
  }

  close(): Promise<void> {
    if (!this.exit && !this.#closing) this.#events.emit('closing')
    this.#closing = true
    return this.#transport.close()
  }

  #receive(scan: Scan): void {
    this.#answered = true
    this.#listenedAt = -Infinity
    if (!scan.linear) this.#openFiles.take(scan.raw)
    if (scan.raw) this.#events.emit('raw', scan.raw)
    this.#screen.write(scan)
    this.#idle.take(scan, () => {
      this.#events.emit('pieces', scan.pieces)
      if (this.#keepsEcho) this.#append(scan.pieces)
      this.#echo.push(scan.pieces)
    })
    this.shown.push(scan, this.#echo.holding ? Infinity : this.transcript.end)
  }

  #append(pieces: readonly Piece[]): void {
    this.transcript.append(pieces)
    this.#events.emit('change')
  }

  #listening(): boolean {
    if (this.clock.now() - this.#listenedAt < LISTENING_HOLDS_MS) return true
    if (!this.#transport.listening()) return false
    this.#listenedAt = this.clock.now()
    return true
  }

  #isAsking(): boolean {
    if (this.#transport.seemsToRead?.()) return true
    if (this.#quiet.quietMs < (this.#transport.quietBeforeAskingMs?.() ?? 0)) return false
    if (this.#scanner.modes.cursorHidden) return true
    return (!this.fullScreen && seemsToAsk(this.transcript, this.lines, this.lastInput.offset)) || this.#screenAsks()
  }

  #reply(text: string): void {
    if (!this.tty || this.#transport.queuedBytes > MOST_QUEUED_REPLY_BYTES) return
    this.#answered = false
    this.#transport.write(text)
  }

  #noteWrite(text: string): void {
    this.#events.emit('beforeWrite', text)
    this.#noteInput()
    this.#events.emit('write', text)
  }

  #noteInput(): void {
    this.#listenedAt = -Infinity
    this.#steady.reset(this.clock.now())
    this.#idle.reset()
    this.lastInput = { count: this.lastInput.count + 1, offset: this.transcript.end }
    this.#answered = false
    this.#quiet.noteActivity()
  }

  #end(reported: Exit): void {
    this.contain(() => this.#reader.end())
    this.contain(() => this.#echo.flush())
    this.#quiet.stop()
    // Output was lost, so it must not look like a success.
    const exit = this.failure ? { signal: reported.signal ?? 'SIGKILL' } : reported
    this.exit = exit
    this.#events.emit('change')
    this.shown.noteExit()
    this.#events.emit('exit', exit)
  }
}
