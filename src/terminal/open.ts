import { statSync } from 'node:fs'
import { systemClock } from './clock.js'
import { encodingNamed, UTF8 } from './encoding.js'
import { startingEnvironment } from './environment.js'
import { NoPtySupportError, SpawnError } from './errors.js'
import { type Command, findProgram, openTransport, TERMINALS_ARE_CONSOLES } from './platform/index.js'
import type { Secrets } from './secrets.js'
import { checkSize } from './size.js'
import { createTerminal } from './terminal.js'
import type { Launch, Terminal } from './types.js'

interface OpenOptions {
  secrets?: Secrets | undefined
  /** Throw where this installation has no pseudo-terminals, instead of a warning and pipes. */
  ptyRequired?: boolean
}

let warned = false

export function openTerminal(launch: Launch, { secrets, ptyRequired }: OpenOptions = {}): Terminal {
  checkSize(launch.size)
  const encoding = encodingNamed(TERMINALS_ARE_CONSOLES && launch.tty ? undefined : launch.encoding)
  try {
    const transport = openTransport({ ...commandOf(launch, encoding === UTF8), encode: encoding.encode }, launch)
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
function commandOf(launch: Launch, isUtf8: boolean): Command {
  const { cwd, argv } = launch
  const [name = '', ...args] = argv
  const env = startingEnvironment(launch, isUtf8)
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
  return { name, path, args, cwd, env }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}
