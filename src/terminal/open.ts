import { statSync } from 'node:fs'
import { systemClock } from './clock.js'
import { encodingNamed } from './encoding.js'
import { NoPtySupportError, SpawnError } from './errors.js'
import { type Command, findProgram, openTransport, WINDOWS } from './platform/index.js'
import type { Secrets } from './secrets.js'
import { checkSize } from './size.js'
import { createTerminal } from './terminal.js'
import type { Launch, Terminal } from './types.js'

// These describe the terminal that we run on, and would mislead a program about its own.
const PARENT_TERMINAL = new Set([
  ...['TERM', 'TERMCAP', 'TERM_PROGRAM', 'TERM_PROGRAM_VERSION', 'COLUMNS', 'LINES'],
  ...['TMUX', 'TMUX_PANE', 'STY', 'WINDOW', 'WINDOWID'],
])

interface OpenOptions {
  secrets?: Secrets | undefined
  /** Throw where this installation has no pseudo-terminals, instead of a warning and pipes. */
  ptyRequired?: boolean
}

let warned = false

export function openTerminal(launch: Launch, { secrets, ptyRequired }: OpenOptions = {}): Terminal {
  checkSize(launch.size)
  // A Windows console translates between its code page and UTF-8 by itself.
  const encoding = encodingNamed(WINDOWS && launch.tty ? undefined : launch.encoding)
  try {
    const transport = openTransport({ ...commandOf(launch), encode: encoding.encode }, launch)
    return createTerminal(transport, {
      size: launch.size,
      clock: systemClock,
      encoding,
      newline: launch.newline,
      enter: launch.enter,
      echo: launch.echo,
      secrets,
    })
  } catch (error) {
    if (!(error instanceof NoPtySupportError) || ptyRequired) throw error
    if (!warned) process.emitWarning(`Programs run on pipes. ${error.message}`)
    warned = true
    return openTerminal({ ...launch, tty: false }, { secrets })
  }
}

/** A PTY child that cannot start just prints and exits 1, so every known cause is checked here first. */
function commandOf({ argv: [name = '', ...args], cwd, env: given, chosen, tty }: Launch): Command {
  const inherited = (key: string): boolean =>
    PARENT_TERMINAL.has(key) && given[key] === process.env[key] && !chosen?.includes(key)
  const env: Record<string, string> = { ...(tty && { TERM: 'xterm-256color' }) }
  for (const [key, value] of Object.entries(given)) if (value !== undefined && !inherited(key)) env[key] = value
  for (const text of [name, cwd, ...args, ...Object.values(env)]) {
    if (text.includes('\0')) throw new SpawnError('cannot start: the command or its environment holds a NUL character')
  }
  if (!isFolder(cwd)) throw new SpawnError(`cannot start ${name}: the directory ${cwd} does not exist`)
  const path = findProgram(name, env, cwd)
  if (!path) {
    throw new SpawnError(
      `cannot start ${name}: ${name.includes('/') ? 'no such executable file' : 'not found on PATH'}`,
    )
  }
  return { name, path, args, cwd, env: { ...env, PWD: cwd } }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}
