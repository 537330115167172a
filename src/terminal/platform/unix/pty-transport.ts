import { closeSync, constants, fstatSync, openSync } from 'node:fs'
import type { OnReadOpts, SocketConstructorOpts } from 'node:net'
import { ReadStream } from 'node:tty'
import { messageOf, NoPtyError } from '../../errors.js'
import type { Exit, InputWait, LineModes, Transport, TransportListener } from '../../transport.js'
import type { Size } from '../../types.js'
import type { Command } from '../command.js'
import { CAN_SEE_ACTIVITY } from '../linux/activity.js'
import { Probe } from '../linux/probe.js'
import { statOf } from '../linux/proc.js'
import { isThere, processesBelow, signalProcess } from '../processes.js'
import { readBuffer, readWaiting } from '../read-waiting.js'
import { stoppedAmong } from '../stopped.js'
import { LINUX } from '../system.js'
import { endTree } from '../tree.js'
import { ForegroundGuess } from './foreground-guess.js'
import { mayHaveInput, readLineModes } from './libc.js'
import { foregroundGroupOf, openMasters } from './masters.js'
import { forkPty, type Pty } from './native-pty.js'
import { unsentSignalOf } from './signal-keys.js'
import { WriteQueue } from './write-queue.js'

const DEV_TTY = 5 << 8
const NEWLINE = 0x0a

// The kernel holds far less. The bound is for a daemon that goes on writing after the program has ended.
const MOST_DRAINED_BYTES = 1024 * 1024

// After a close, a process that has not been reported dead by then is out of our reach.
const EXIT_REPORT_MS = 5000

// Where no reader can be seen, only time tells "Compiling: " from "Name: ".
const UNSEEN_READER_MS = 1500

// Enter, Ctrl+D and the keys that send a signal. The kernel echoes them before the reader has run.
const WAKES_A_LINE_READER = /[\r\n\x03\x04\x1a\x1c]$/

/** A process on a Unix pseudo-terminal. */
export class PtyTransport implements Transport {
  readonly tty = true
  readonly pid: number
  readonly #pty: Pty
  /** Held open so that the master never reports an end while the kernel still has output. */
  readonly #slave: number
  readonly #stream: ReadStream
  readonly #queue: WriteQueue
  readonly #probe: Probe
  readonly #guess: ForegroundGuess | undefined
  readonly #env: Command['env']
  #listener: TransportListener | undefined
  #ended = false
  #released = false
  #delivering = false
  #closing: Promise<void> | undefined
  #onEnd = (): void => {}

  constructor(command: Command, size: Size) {
    let onExit = (_: Exit): void => {}
    this.#pty = forkPty(command, size, (exit) => onExit(exit))
    const { pid, master, slavePath } = this.#pty
    try {
      this.#slave = openSync(slavePath, constants.O_RDWR | constants.O_NOCTTY)
    } catch (error) {
      signalProcess(pid, 'SIGKILL')
      closeSync(master)
      throw new NoPtyError(`cannot open a pseudo-terminal: ${messageOf(error)}`)
    }
    onExit = (exit) => this.#end(exit)
    this.pid = pid
    this.#guess = CAN_SEE_ACTIVITY ? undefined : new ForegroundGuess(pid)
    openMasters.set(master, pid)
    const options: SocketConstructorOpts & { onread: OnReadOpts } = {
      onread: { buffer: readBuffer, callback: (length) => this.#deliver(length) },
    }
    this.#stream = new ReadStream(master, options)
    for (const event of ['error', 'end']) this.#stream.on(event, () => this.#release())
    this.#queue = new WriteQueue(master, command.encode)
    this.#env = command.env
    const { rdev } = fstatSync(this.#slave)
    this.#probe = new Probe(
      pid,
      (file, by) => file.rdev === rdev || (file.rdev === DEV_TTY && statOf(by)?.terminal === rdev),
      () => this.lineModes()?.canonical === false,
    )
  }

  get queuedBytes(): number {
    return this.#queue.bytes
  }

  listen(listener: TransportListener): void {
    this.#listener = listener
    this.#stream.resume()
  }

  write(text: string): void {
    if (WAKES_A_LINE_READER.test(text) || !this.lineModes()?.canonical) this.#probe.expectWaking()
    this.#guess?.noteActivity()
    const signal = this.#ended ? undefined : unsentSignalOf(text, this.#slave)
    if (signal) this.signal(signal)
    else this.#queue.write(text)
  }

  inputWait(): InputWait {
    if (this.#ended) return 'busy'
    const wait = this.#guess?.current().job === 'works' ? 'busy' : this.#probe.inputWait()
    // It may have written just before it blocked. Unlike the event loop, a read waits for the kernel to pass that on.
    return wait !== 'busy' && this.#catchUp(1) ? 'busy' : wait
  }

  silentMs(): number {
    const ms = this.#probe.silentMs()
    return ms > 0 && this.#catchUp(1) ? 0 : ms
  }

  runsBehindRelay(): boolean {
    return this.#probe.runsBehindRelay()
  }

  seemsToRead(): boolean {
    const job = this.#guess?.current().job
    if (job === 'reads') return true
    // Somebody wants keys one by one, though nothing that asks for them can be seen.
    return this.lineModes()?.canonical === false && (job ? job === 'filters' : this.#probe.readerDrawsUnseen())
  }

  readerIsPiped(): boolean {
    return this.#guess ? this.#guess.current().job === 'filters' : this.#probe.readerIsPiped()
  }

  stoppedProgram(): string | undefined {
    return this.#guess ? this.#guess.current().stopped : stoppedAmong(processesBelow(this.pid))
  }

  quietBeforeAskingMs(): number {
    if (!this.#guess) return 0
    // A program that has changed the terminal's flags means to read from it.
    const modes = this.lineModes()
    return modes?.canonical && modes.echo ? UNSEEN_READER_MS : 0
  }

  listening(): boolean {
    if (this.#ended || this.#guess?.current().job === 'works' || !this.#probe.listening()) return false
    this.#catchUp(MOST_DRAINED_BYTES / 16)
    return true
  }

  lineModes(): LineModes | undefined {
    return this.#ended ? undefined : readLineModes(this.#slave)
  }

  signal(name: NodeJS.Signals): void {
    if (this.#ended) return
    this.#probe.expectWaking()
    const group = foregroundGroupOf(this.pid) ?? this.pid
    if (!signalProcess(-group, name)) signalProcess(this.pid, name)
  }

  resize(rows: number, cols: number): void {
    if (!this.#ended && !this.#stream.destroyed) this.#pty.resize(rows, cols)
  }

  close(): Promise<void> {
    this.#closing ??= endTree(this.#env, this.pid, !this.#ended)
      .then(async () => {
        if (this.#ended) return
        // A setuid program cannot be signalled, but it can be hung up on.
        if (!signalProcess(this.pid, 0) && isThere(this.pid)) this.#release()
        await new Promise<void>((resolve) => {
          const giveUp = setTimeout(() => this.#end({ signal: 'SIGHUP' }), EXIT_REPORT_MS)
          this.#onEnd = () => {
            clearTimeout(giveUp)
            resolve()
          }
        })
      })
      .then(() => this.#release())
      .then(() => this.#probe.endOutsideReader())
    return this.#closing
  }

  #deliver(length: number): true {
    this.#guess?.noteActivity(readBuffer[length - 1] !== NEWLINE)
    this.#delivering = true
    try {
      this.#listener?.data(readBuffer.subarray(0, length))
    } finally {
      this.#delivering = false
    }
    return true
  }

  /** `drain` for a probe, which usually finds nothing. On macOS `poll` does not work on a terminal. */
  #catchUp(mostBytes: number): boolean {
    return (!LINUX || mayHaveInput(this.#pty.master)) && this.#drain(mostBytes)
  }

  /** Delivers what the kernel holds, and says whether there was any. */
  #drain(mostBytes: number): boolean {
    let total = 0
    while (total < mostBytes && !this.#delivering && !this.#stream.destroyed) {
      const length = readWaiting(this.#pty.master)
      if (length === 0) break
      total += length
      this.#deliver(length)
    }
    return total > 0
  }

  #release(): void {
    this.#queue.close()
    if (!this.#released) openMasters.delete(this.#pty.master)
    this.#released = true
    this.#stream.destroy()
  }

  /** A job that outlives the program would fail at its next write to a closed terminal. Its output is read and dropped. */
  #leaveToBackgroundJobs(): void {
    if (this.#released) return
    openMasters.set(this.#pty.master, undefined)
    this.#stream.unref()
  }

  #end(exit: Exit): void {
    if (this.#ended) return
    this.#ended = true
    this.#queue.close()
    this.#drain(MOST_DRAINED_BYTES)
    const listener = this.#listener
    this.#listener = undefined
    closeSync(this.#slave)
    this.#leaveToBackgroundJobs()
    this.#probe.dispose()
    listener?.exit(exit)
    this.#onEnd()
  }
}
