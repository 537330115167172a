import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { messageOf, SpawnError } from '../errors.js'
import type { Exit, InputWait, Transport, TransportListener } from '../transport.js'
import type { Command } from './command.js'
import { Probe } from './linux/probe.js'
import { openFileOf } from './linux/proc.js'
import { processesBelow, signalProcess } from './processes.js'
import { readBuffer, readWaiting } from './read-waiting.js'
import { stoppedAmong } from './stopped.js'
import { WINDOWS } from './system.js'
import { endTree } from './tree.js'
import { spawnWithoutMasters } from './unix/masters.js'
import { commandLineOf } from './windows/command-line.js'
import { Job } from './windows/job.js'

// Node has no public way to a pipe's descriptor.
type Output = Socket & { _handle?: { fd: number } | null }

// A daemon may keep the pipe open after the program has ended. Output is then read until a gap, but not for ever.
const LINGER_MS = { gap: 100, most: 1000 }

/** A process on pipes. Ctrl+D ends its input and Ctrl+C interrupts it, as on a terminal. */
export class PipeTransport implements Transport {
  readonly tty = false
  readonly pid: number
  readonly #child: ChildProcess
  readonly #env: Command['env']
  readonly #job: Job | undefined
  readonly #probe: Probe
  readonly #done: Promise<Exit>
  #exited = false
  #listener: TransportListener | undefined
  readonly #encode: Command['encode']

  constructor(command: Command) {
    this.#encode = command.encode
    this.#job = WINDOWS ? new Job(command.env) : undefined
    const child = spawnOnPipes(command)
    if (child.pid === undefined) throw new SpawnError(`cannot start ${command.name}: the system refused a new process`)
    this.#child = child
    this.pid = child.pid
    child.stdin?.on('error', () => {})
    this.#env = command.env
    this.#job?.adopt(child.pid)
    const input = openFileOf(child.pid, 0)?.ino
    this.#probe = new Probe(child.pid, (file) => file.isSocket() && file.ino === input)
    this.#done = new Promise((resolve) => {
      child.once('exit', (code, signal) => this.#linger(() => resolve(signal ? { signal } : { code: code ?? 1 })))
    })
  }

  get queuedBytes(): number {
    return this.#child.stdin?.writableLength ?? 0
  }

  listen(listener: TransportListener): void {
    this.#listener = listener
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream?.on('data', (bytes) => this.#listener?.data(bytes))
    void this.#done.then((exit) => listener.exit(exit))
  }

  write(text: string): void {
    const { stdin } = this.#child
    for (const part of text.replace(/\r(?!\n)/g, '\n').split(/([\x03\x04])/)) {
      if (part === '\x03') this.signal('SIGINT')
      else if (part === '\x04') stdin?.end()
      else if (part && stdin?.writable) stdin.write(this.#encode?.(part) ?? part)
    }
  }

  inputWait(): InputWait {
    const wait = this.#exited ? 'busy' : this.#probe.inputWait()
    if (wait === 'busy') return wait
    // It may have written just before it blocked, and that must be seen first.
    const output = this.#child.stdout as Output
    if (output.readableLength > 0) return 'busy'
    const length = readWaiting(output._handle?.fd ?? -1)
    if (length === 0) return wait
    this.#listener?.data(readBuffer.subarray(0, length))
    return 'busy'
  }

  /** A pipe keeps what is written early, and echoes nothing. */
  listening(): boolean {
    return true
  }

  lineModes(): undefined {}

  stoppedProgram(): string | undefined {
    return WINDOWS ? undefined : stoppedAmong(processesBelow(this.pid))
  }

  signal(name: NodeJS.Signals): void {
    if (!this.#exited) signalProcess(WINDOWS ? this.pid : -this.pid, name)
  }

  resize(): void {}

  async close(): Promise<void> {
    if (this.#job) this.#job.endProgram()
    else await endTree(this.#env, this.pid, !this.#exited)
    await this.#done
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream?.destroy()
  }

  /** Calls `finish` when the output is in. A job that keeps a pipe can go on writing, and what it writes is dropped. */
  #linger(finish: () => void): void {
    this.#exited = true
    this.#probe.dispose()
    this.#job?.programEnded()
    const { stdin, stdout, stderr } = this.#child
    stdin?.destroy()
    const stop = (): void => {
      for (const timer of [gap, most]) clearTimeout(timer)
      this.#listener = undefined
      for (const stream of [stdout, stderr]) (stream as Output | null)?.unref()
      finish()
    }
    // After a stall, timers run before the pipe is read; the immediate lets it be read first.
    const stopSoon = (): unknown => setImmediate(stop)
    const [gap, most] = [setTimeout(stopSoon, LINGER_MS.gap), setTimeout(stopSoon, LINGER_MS.most)]
    stdout?.on('data', () => this.#listener && gap.refresh())
    this.#child.once('close', stop)
  }
}

function spawnOnPipes(command: Command): ChildProcess {
  const { name, path, args, cwd, env } = command
  const line = WINDOWS ? commandLineOf(command) : undefined
  try {
    const child = line
      ? spawn(line.file, line.words, {
          cwd,
          env,
          argv0: `"${line.file}"`,
          windowsHide: true,
          windowsVerbatimArguments: true,
        })
      : // Two pipes would lose the order of output and errors, and only a shell can join them.
        spawnWithoutMasters('/bin/sh', ['-c', 'exec "$0" "$@" 2>&1', name.startsWith('-') ? path : name, ...args], {
          ...{ cwd, env, detached: true },
          stdio: ['pipe', 'pipe', 'ignore'],
        })
    return child.on('error', () => {})
  } catch (error) {
    throw new SpawnError(`cannot start ${name}: ${messageOf(error)}`)
  }
}
