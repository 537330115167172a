import { type ChildProcess, execFile } from 'node:child_process'
import type { Readable } from 'node:stream'
import { messageOf, SpawnError } from '../errors.js'
import type { Exit, InputWait, Transport, TransportListener } from '../transport.js'
import type { Command } from './command.js'
import { Probe } from './linux/probe.js'
import { openFileOf } from './linux/proc.js'
import { signalProcess } from './processes.js'
import { readBuffer, readWaiting } from './read-waiting.js'
import { WINDOWS } from './system.js'
import { ProcessTree } from './tree.js'
import { spawnWithoutMasters } from './unix/masters.js'

// Node has no public way to a pipe's descriptor.
type Output = Readable & { _handle?: { fd: number } | null }

// A daemon may keep the pipe open after the program has ended. Output is then read until a gap, but not for ever.
const LINGER_MS = { gap: 100, most: 1000 }

/** A process on pipes. Ctrl+D ends its input and Ctrl+C interrupts it, as on a terminal. */
export class PipeTransport implements Transport {
  readonly tty = false
  readonly pid: number
  readonly #child: ChildProcess
  readonly #tree: ProcessTree
  readonly #probe: Probe
  readonly #done: Promise<Exit>
  #exited = false
  #listener: TransportListener | undefined
  readonly #encode: Command['encode']

  constructor(command: Command) {
    this.#encode = command.encode
    const child = spawnOnPipes(command)
    if (child.pid === undefined) throw new SpawnError(`cannot start ${command.name}: the system refused a new process`)
    this.#child = child
    this.pid = child.pid
    child.stdin?.on('error', () => {})
    this.#tree = new ProcessTree(child.pid, command.env)
    const input = openFileOf(child.pid, 0)?.ino
    this.#probe = new Probe(child.pid, (file) => file.isSocket() && file.ino === input)
    this.#done = new Promise((resolve) => {
      child.once('exit', () => this.#linger())
      child.once('close', (code, signal) => resolve(signal ? { signal } : { code: code ?? 1 }))
    })
  }

  get queuedBytes(): number {
    return this.#child.stdin?.writableLength ?? 0
  }

  listen(listener: TransportListener): void {
    this.#listener = listener
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream?.on('data', (bytes) => listener.data(bytes))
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

  signal(name: NodeJS.Signals): void {
    if (!this.#exited) signalProcess(WINDOWS ? this.pid : -this.pid, name)
  }

  resize(): void {}

  async close(): Promise<void> {
    if (!WINDOWS) await this.#tree.end(() => !this.#exited)
    else if (!this.#exited) execFile('taskkill', ['/pid', String(this.pid), '/t', '/f'], () => {})
    await this.#done
  }

  #linger(): void {
    this.#exited = true
    this.#probe.dispose()
    const { stdin, stdout, stderr } = this.#child
    stdin?.destroy()
    // After a stall, timers run before the pipe is read; the immediate lets it be read first.
    const stop = (): unknown =>
      setImmediate(() => {
        stdout?.destroy()
        stderr?.destroy()
      })
    const [gap, most] = [setTimeout(stop, LINGER_MS.gap), setTimeout(stop, LINGER_MS.most)]
    stdout?.on('data', () => gap.refresh())
    void this.#done.then(() => [gap, most].forEach(clearTimeout))
  }
}

function spawnOnPipes({ name, path, args, cwd, env }: Command): ChildProcess {
  try {
    // Two pipes would lose the order of output and errors, and only a shell can join them.
    const child = WINDOWS
      ? spawnWithoutMasters(path, args, { cwd, env, windowsHide: true, stdio: ['pipe', 'pipe', 'pipe'] })
      : spawnWithoutMasters('/bin/sh', ['-c', 'exec "$0" "$@" 2>&1', name.startsWith('-') ? path : name, ...args], {
          ...{ cwd, env, detached: true },
          stdio: ['pipe', 'pipe', 'ignore'],
        })
    return child.on('error', () => {})
  } catch (error) {
    throw new SpawnError(`cannot start ${name}: ${messageOf(error)}`)
  }
}
