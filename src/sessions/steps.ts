import { Channel } from '../channel/channel.js'
import { click } from '../channel/click.js'
import type { Regex } from '../channel/match/regex.js'
import type { GivenAnswer } from '../dialogue/types.js'
import { UsageError } from '../terminal/errors.js'
import { DRAWN_MS } from '../terminal/input/pacer.js'
import { type Click, isMouseKey, NO_MOUSE } from '../terminal/mouse.js'
import type { Input } from '../terminal/types.js'
import { type Answering, answerByHand } from './answering.js'
import type { Session } from './session.js'
import type { Settings } from './settings.js'
import { interrupts, typeByHand, whileTyping } from './typing.js'
import { waitForMatch, waitUntilListening } from './wait.js'

/** One round of a caller's input. Its parts happen in this order. */
export interface Step {
  click?: Click | undefined
  inputs: readonly Input[]
  choice?: Answering['choice']
  pattern?: Regex | undefined
  /** Its place in `steps`, from 1. The call's own input has none, and is sent at once. */
  number?: number
}

export interface StepOptions {
  timeoutMs: number
  /** Where a `wait_for` begins to look, until something is typed. */
  from: number
  /** As for `typeByHand`. */
  forCommand: boolean
  signal: AbortSignal | undefined
  settings: Settings
}

export interface Stepped {
  /** False if one failed, which the next result says. */
  done: boolean
  /** Where the reply to the last input begins. */
  from: number
  given: GivenAnswer[]
}

/** A step's text may be drawn a moment after its screen has seemed to settle. */
const CLICK_PATIENCE_MS = 2000

export const hasInput = ({ click, inputs, choice }: Step) => Boolean(click ?? choice) || inputs.length > 0

/** Takes the steps in order, until one fails. */
export async function takeSteps(session: Session, steps: readonly Step[], options: StepOptions): Promise<Stepped> {
  const { terminal, reader, person } = session
  const deadline = performance.now() + options.timeoutMs
  let { from } = options
  const given: GivenAnswer[] = []
  let interrupted = false
  let drawnMs: number | undefined

  /** Counts as typing, so that an interrupt from another call drops the steps that are left. */
  const waiting = (wait: Promise<boolean>) =>
    whileTyping(session, async (dropped) => {
      const outcome = await wait
      interrupted ||= dropped.aborted
      return outcome
    })

  async function take(step: Step, next: Step | undefined): Promise<boolean> {
    const { inputs, choice, pattern, number } = step
    const { signal } = options
    const now = () => ({ ...options, timeoutMs: deadline - performance.now(), pattern: undefined, from, drawnMs })
    const isInterrupt = !step.click && !choice && inputs.every(interrupts)
    const settles = number !== undefined && !isInterrupt
    if (settles && !(await waiting(waitUntilListening(session, now()))) && !session.exit) {
      return fail('The time ran out before the program was ready for it.')
    }
    signal?.throwIfAborted()
    if (number && hasInput(step)) {
      if (session.exit) return fail('The program had ended.')
      if (interrupted || person.hasKeyboard || person.typedUnseen) return fail('The call was interrupted.')
    }
    if (!terminal.takesMouse && !session.exit && inputs.some(usesWheel)) return fail(NO_MOUSE)
    if (hasInput(step)) from = terminal.transcript.end
    // Text that was not there before shows that the program has got on. A click or a choice still needs the whole screen.
    const mayHurry = pattern && next?.inputs.length && !next.click && !next.choice
    const isOld = () => hasInput(step) && terminal.fullScreen && pattern?.test(terminal.screen().text)
    drawnMs = mayHurry && !isOld() ? DRAWN_MS.quiet : undefined
    if (step.click && !(await clickByHand(session, step.click, number ? CLICK_PATIENCE_MS : 0, options))) return false
    if (!(await typeByHand(session, { ...now(), inputs }, options.settings))) return false
    const chosen = choice && (await answerByHand(session, { choice, answers: [] }, now()))
    given.push(...(chosen?.given ?? []))
    if (chosen && chosen.end !== 'typed') return false
    if (!pattern || (await waiting(waitForMatch(session, { ...now(), pattern })))) return true
    return fail('Its wait_for did not match.')
  }

  function fail(why: string): false {
    reader.remark(why)
    return false
  }

  for (const [index, step] of steps.entries()) {
    const { number } = step
    const done = await take(step, steps[index + 1]).catch((error: unknown) => {
      // Earlier steps have had their effect, so the caller needs a result and no error.
      if (number && error instanceof UsageError) return fail(`${terminal.secrets.mask(error.message)}.`)
      throw error
    })
    if (done) continue
    const total = steps.at(-1)?.number
    if (number) reader.remark(`Stopped at step ${number} of ${total}.`)
    else if (total) reader.remark('No step was taken.')
    return { done, from, given }
  }
  return { done: true, from, given }
}

const usesWheel = (input: Input) => input.kind === 'keys' && input.keys.some(isMouseKey)

function clickByHand(session: Session, target: Click, timeoutMs: number, options: StepOptions): Promise<boolean> {
  const { terminal, command, person, reader } = session
  // Once a kept shell's command has ended, the shell would take the click for typing.
  const commandEnd = command ?? (options.forCommand ? Promise.resolve({}) : undefined)
  const channel = new Channel(terminal, { commandEnd })
  channel.release()
  return whileTyping(session, async (dropped) => {
    const { signal } = options
    const cancelled = () => dropped.aborted || person.hasKeyboard || signal?.aborted === true
    session.noteTyping()
    const refusal = await click(channel, target, { timeoutMs, signal, cancelled })
    if (refusal) reader.remark(refusal.message)
    return !refusal && !cancelled()
  })
}
