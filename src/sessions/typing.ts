import { Channel } from '../channel/channel.js'
import { ENTER_HELD } from '../dialogue/outcome.js'
import { trackerOf } from '../dialogue/tracker/tracker.js'
import { sleep, type Timer } from '../terminal/clock.js'
import { UsageError } from '../terminal/errors.js'
import { encodeKey } from '../terminal/keys.js'
import { TERMINALS_ARE_CONSOLES } from '../terminal/platform/index.js'
import type { Input } from '../terminal/types.js'
import { orAbort } from './abort.js'
import type { Session } from './session.js'
import type { Settings } from './settings.js'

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

/** For each terminal, the inputs that are still being typed. */
const unfinished = new WeakMap<Session, Set<AbortController>>()

/** Runs `type` with a signal that aborts when a later call interrupts the program. */
export function whileTyping<Result>(
  session: Session,
  type: (dropped: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const typings = unfinished.get(session) ?? new Set()
  const own = new AbortController()
  unfinished.set(session, typings.add(own))
  return type(own.signal).finally(() => typings.delete(own))
}

export function interrupts(input: Input): boolean {
  if (input.kind === 'signal') return true
  return (input.kind === 'keys' ? input.keys.map((key) => encodeKey(key)).join('') : input.text) === INTERRUPT
}

/** Types a caller's input. Resolves to false if the time ran out first; the typing then goes on by itself. */
export async function typeByHand(session: Session, typing: Typing, settings: Settings): Promise<boolean> {
  const { inputs, signal } = typing
  const { terminal, shell } = session
  const [first] = inputs
  if (!first) return true
  if (TERMINALS_ARE_CONSOLES && terminal.tty) {
    // A Windows console drops what is typed while it starts.
    const left = session.openedAt + settings.windowsPtyStartupGraceMs - performance.now()
    await orAbort(sleep(terminal.clock, left), signal)
  }
  const typings = unfinished.get(session) ?? new Set()
  const secret = first.kind === 'text' && first.secret
  const wouldRun = () => (shell && shell.state !== 'running') || trackerOf(terminal).isAtCommandLine
  // An idle kept shell has echo off too, and would run the secret as a command. Earlier input would take the prompt.
  if (secret && !terminal.exit && (wouldRun() || typings.size > 0)) refuseSecret()
  // An interrupt would otherwise wait behind input that the program is not taking.
  if (inputs.every(interrupts)) for (const earlier of typings) earlier.abort()

  const typed = whileTyping(session, (dropped) => typeAll(session, typing, dropped))
  let timer: Timer | undefined
  const late = new Promise<false>((resolve) => {
    // The caller has to hear whether its secret was refused.
    if (!secret) timer = terminal.clock.setTimeout(() => resolve(false), Math.max(typing.timeoutMs, LEAST_TYPING_MS))
  })
  const finished = await orAbort(Promise.race([typed.then(() => true), late]), signal).finally(() => timer?.cancel())
  if (!finished) session.reader.remark('The input is still being typed. A signal drops the rest.')
  return finished
}

async function typeAll(session: Session, { inputs, forCommand, signal }: Typing, dropped: AbortSignal): Promise<void> {
  const { terminal, shell, command, reader } = session
  const subject = forCommand ? 'command' : 'program'
  if (terminal.exit || (forCommand && !command)) {
    return reader.remark(`The ${subject} had already ended, so this was not typed.`)
  }
  const channel = new Channel(terminal, { commandEnd: command })
  // It only types, so it need not keep output from being forgotten.
  channel.release()
  const { keyboardTaken } = session.person
  const cancelled = () =>
    channel.exit !== undefined || dropped.aborted || keyboardTaken.aborted || signal?.aborted === true
  for (const input of inputs) {
    if (cancelled()) break
    session.noteTyping()
    if (shell && input.kind === 'signal') await shell.signal(input.signal)
    else if (!(await channel.type(input, { cancelled, onEnterHeld: () => reader.remark(ENTER_HELD) }))) refuseSecret()
    // Typing returns as soon as Enter is written, so an exit by now came before the Enter.
    if (channel.exit && input.kind === 'text' && input.text.endsWith('\n')) {
      reader.remark(`The ${subject} ended before all of the input was typed.`)
    }
  }
}

function refuseSecret(): never {
  throw new UsageError('the secret was not typed: the program is not at a password prompt with echo off')
}
