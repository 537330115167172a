import { randomBytes } from 'node:crypto'
import { UsageError } from '../../terminal/errors.js'
import { MAX_INPUT_BYTES } from '../../terminal/limits.js'
import { MARKER_CODE } from '../../terminal/text/sequences.js'
import type { Exit } from '../../terminal/transport.js'
import type { Terminal } from '../../terminal/types.js'
import { Foreground } from './foreground.js'
import { posixProtocol } from './posix-protocol.js'
import { powershellProtocol } from './powershell-protocol.js'
import type { ShellProtocol } from './protocol.js'
import type { Shell, ShellOptions } from './shell.js'

/** Only while `running` does a wait for input come from a command or the profile; otherwise it is the shell's own. */
export type KeptShellState = 'idle' | 'starting' | 'running' | 'ended'

// What a shell reports for a command that it could not execute.
const NOT_RUN = 126

interface Command {
  line: string
  sent: boolean
  started: Promise<void>
  start(): void
  finish(exit: Exit): void
}

/** A shell that outlives its commands. Spawn `argv`, then `attach` its terminal in the same turn. */
export class KeptShell {
  readonly argv: readonly string[]
  readonly #protocol: ShellProtocol
  readonly #token = randomBytes(8).toString('hex')
  #terminal: Terminal | undefined
  #foreground: Foreground | undefined
  #command: Command | undefined
  readonly #login: boolean
  #ready = false
  #running: 'begin' | 'typed' | undefined

  constructor(shell: Shell, options: ShellOptions = {}) {
    if (shell.dialect === 'other') {
      throw new UsageError(`${shell.name} cannot be kept: keep_shell works with bash, zsh, sh and PowerShell.`)
    }
    this.#protocol = shell.dialect === 'powershell' ? powershellProtocol : posixProtocol
    this.#login = options.login === true
    this.argv = this.#protocol.argv(shell, this.#token, options)
  }

  get state(): KeptShellState {
    if (this.#terminal?.exit) return 'ended'
    if (this.#running || this.#inProfile) return 'running'
    return this.#command ? 'starting' : 'idle'
  }

  /** A profile may ask questions of its own. */
  get #inProfile(): boolean {
    return this.#login && !this.#ready && this.#command !== undefined
  }

  attach(terminal: Terminal): void {
    this.#terminal = terminal
    this.#foreground = new Foreground(terminal, this.#protocol === powershellProtocol)
    const markers = new RegExp(`\x1b]${MARKER_CODE};${this.#token};(\\w+|-\\d+)\x07`, 'g')
    terminal.on('raw', (text) => {
      for (const [, event = ''] of text.matchAll(markers)) this.#note(event)
    })
    terminal.on('exit', (exit) => {
      // The program is a script around the shell. If that alone was killed, the shell would wait for commands for ever.
      if (exit.signal) void terminal.close()
      this.#finish(exit)
    })
  }

  /** Resolves once the command's output is all in. If it ended the shell, that exit is the command's. */
  run(command: string, { workdir }: { workdir?: string | undefined } = {}): Promise<Exit> {
    if (this.state === 'ended') throw new UsageError('This shell has ended. Start another with keep_shell.')
    if (this.state !== 'idle') {
      throw new UsageError('This shell is still running a command. Wait for it, answer it or signal it first.')
    }
    if (command.includes('\0')) throw new UsageError('A command cannot hold a NUL character.')
    const line = `${this.#token}${this.#protocol.encode(command, workdir)}\n`
    if (line.length > MAX_INPUT_BYTES) {
      const sizes = `${line.length} bytes once encoded, and the limit is ${MAX_INPUT_BYTES}`
      throw new UsageError(`The command is too long: ${sizes}. Put it in a file.`)
    }
    return new Promise((finish) => {
      let start = () => {}
      const started = new Promise<void>((resolve) => {
        start = resolve
      })
      this.#command = { line, sent: false, started, start, finish }
      this.#send()
    })
  }

  /** Signals the running command. */
  async signal(signal: NodeJS.Signals): Promise<void> {
    if (this.#inProfile) return this.#terminal?.input({ kind: 'signal', signal })
    if (!this.#running) await this.#command?.started
    if (this.#running) await this.#foreground?.signal(signal)
  }

  #note(event: string): void {
    if (event === 'begin' || event === 'typed') {
      this.#running = event
      this.#command?.start()
      return
    }
    if (this.#command?.sent && this.#running !== 'typed') this.#finish({ code: Number(event) })
    this.#running = undefined
    this.#ready = true
    this.#foreground?.noteIdle()
    this.#send()
  }

  #send(): void {
    if (!this.#ready || !this.#command || this.#command.sent) return
    this.#command.sent = true
    // It is refused only while megabytes of other input wait, and then the command never starts.
    this.#terminal?.input({ kind: 'raw', text: this.#command.line }).catch(() => this.#finish({ code: NOT_RUN }))
  }

  #finish(exit: Exit): void {
    this.#command?.start()
    this.#command?.finish(exit)
    this.#command = undefined
  }
}
