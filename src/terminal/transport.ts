/** How a program ended. Exactly one of the two is set. */
export interface Exit {
  code?: number
  signal?: string
}

/**
 * What the operating system says the program is doing.
 * - `strong`: blocked on this terminal, and nothing else that it started is at work.
 * - `weak`: it listens to this terminal, among other things.
 * - `busy`: nothing listens to this terminal.
 * - `unknown`: it cannot be seen (a setuid program, macOS, Windows).
 */
export type InputWait = 'strong' | 'weak' | 'busy' | 'unknown'

/** The line discipline's flags. Canonical without echo is a password prompt; neither is a line editor. */
export interface LineModes {
  canonical: boolean
  echo: boolean
}

export interface TransportListener {
  data(bytes: Buffer): void
  /** Called once, after the last of the data. */
  exit(exit: Exit): void
}

/** The bytes under a terminal: a process on a PTY, a process on pipes, or a recording. */
export interface Transport {
  readonly pid: number | undefined
  /** False for pipes: no echo, no line discipline, and Enter is a newline. */
  readonly tty: boolean
  /** Called once, in the turn in which the transport was made. */
  listen(listener: TransportListener): void
  /** Queues input and never blocks. Input for a program that has ended is dropped. */
  write(text: string): void
  /** Bytes that the program has not yet made room for. */
  readonly queuedBytes: number
  /** Delivers output that is already on its way before it answers. */
  inputWait(): InputWait
  /** Call after `inputWait`. How long the program will write nothing, unless it gets input. 0 if that cannot be seen. */
  silentMs?(): number
  /** Call after `inputWait`. Behind a relay such as sudo, a thread is on a processor, or waits for one. */
  runsBehindRelay?(): boolean
  /** While `inputWait` is `unknown`: how long the quiet must last before a line that looks like a question counts as one. */
  quietBeforeAskingMs?(): number
  /** The processes suggest that somebody waits for input, whatever has been printed. */
  seemsToRead?(): boolean
  /** The output of the process that reads the terminal goes into a pipe, of which nothing has come out. */
  readerIsPiped?(): boolean
  /** The name of a stopped program that holds up the rest. It is slower than `inputWait`. */
  stoppedProgram?(): string | undefined
  /** Whether `inputWait` would be anything but `busy`, at a cost that suits every keystroke. Delivers output too. */
  listening(): boolean
  /** Takes microseconds. Undefined where there are no flags, as on pipes. Flags that cannot be read have echo on. */
  lineModes(): LineModes | undefined
  /** On Windows, where only this flag can be read, and slowly. Undefined if it cannot be. */
  echoes?(): Promise<boolean | undefined>
  /** Signals the foreground process group. */
  signal(name: NodeJS.Signals): void
  resize(rows: number, cols: number): void
  /** Ends all that the program started but daemons, also after its own exit, and resolves when they are gone. */
  close(): Promise<void>
}
