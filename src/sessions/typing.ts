import { sleep, type Timer } from '../terminal/clock.js'
import { UsageError } from '../terminal/errors.js'
import { encodeKey } from '../terminal/keys.js'
import { WINDOWS } from '../terminal/platform/index.js'
import type { Input } from '../terminal/types.js'
import { orAbort, type Session } from './session.js'

export interface Typing {
  inputs: readonly Input[]
  /** They are meant for a kept shell's command. Once it has ended, the shell would run them as commands. */
  forCommand: boolean
  timeoutMs: number
  signal: AbortSignal | undefined
}

const INTERRUPT = '\x03'

/** Even a call that will not wait gives ordinary input the time to be typed. */
const LEAST_TYPING_MS = 2000

export function interrupts(input: Input): boolean {
  if (input.kind === 'signal') return true
  return (input.kind === 'keys' ? input.keys.map((key) => encodeKey(key)).join('') : input.text) === INTERRUPT
}

/** Types a caller's input. Resolves to false if the time ran out first; the typing then goes on by itself. */
export async function typeByHand(session: Session, typing: Typing): Promise<boolean> {
  const { inputs, signal } = typing
  const { terminal } = session
  const [first] = inputs
  if (!first) return true
  if (WINDOWS && terminal.tty) {
    // A Windows console drops what is typed while it starts.
    const left = session.openedAt + session.settings.windowsPtyStartupGraceMs - performance.now()
    await orAbort(sleep(terminal.clock, left), signal)
  }
  if (first.kind === 'text' && first.secret) await orAbort(admitSecret(session, first.text.slice(0, -1)), signal)
  // An interrupt would otherwise wait behind input that the program is not taking.
  if (inputs.every(interrupts)) for (const earlier of session.typings) earlier.abort()

  const own = new AbortController()
  session.typings.add(own)
  const typed = typeAll(session, typing, own.signal).finally(() => session.typings.delete(own))
  let timer: Timer | undefined
  const late = new Promise<false>((resolve) => {
    timer = terminal.clock.setTimeout(() => resolve(false), Math.max(typing.timeoutMs, LEAST_TYPING_MS))
  })
  const finished = await orAbort(Promise.race([typed.then(() => true), late]), signal).finally(() => timer?.cancel())
  if (!finished) session.remarks.push('The input is still being typed. A signal drops the rest.')
  return finished
}

async function typeAll(session: Session, { inputs, forCommand, signal }: Typing, dropped: AbortSignal): Promise<void> {
  const { terminal, shell, command, remarks } = session
  const ended = () => terminal.exit !== undefined || (forCommand && (!command || session.command !== command))
  const cancelled = () => ended() || dropped.aborted || signal?.aborted === true
  const subject = forCommand ? 'command' : 'program'
  if (ended()) return void remarks.push(`The ${subject} had already ended, so this was not typed.`)
  for (const input of inputs) {
    if (cancelled()) break
    session.liveRun?.noteManualInput()
    if (session.run) session.run.pauseShown = true
    if (shell && input.kind === 'signal') await shell.signal(input.signal)
    else await terminal.input(input, { cancelled })
    // Enter is written last, and nothing is awaited after it.
    if (ended() && input.kind === 'text' && input.text.endsWith('\n')) {
      remarks.push(`The ${subject} ended before all of the input was typed.`)
    }
  }
}

async function admitSecret({ terminal, shell, typings }: Session, value: string): Promise<void> {
  terminal.secrets.add(value)
  if (terminal.exit) return
  // An idle kept shell has echo off too, and would run the secret as a command. Earlier input would take the prompt.
  if ((shell && shell.state !== 'running') || typings.size > 0 || !(await terminal.echoIsOff())) {
    throw new UsageError('the secret was not typed: the program is not at a password prompt with echo off')
  }
}
