import type { Match } from '../../channel/match/types.js'
import type { Readiness } from '../../terminal/types.js'
import { addCandidates, type Candidate } from './candidates.js'
import { diagnose } from './diagnose.js'
import { Failure, failureOfExit, failureOfJump } from './failure.js'
import { keepOutput, keepValue } from './keep.js'
import type { Site } from './site.js'
import type { Context, State, Visit } from './state.js'

export interface Handler {
  site: Site
  entry?: State
  /** The wait that it has interrupted. */
  returnTo?: State
}

export interface Wait {
  site: Site
  /** The step itself, or its cases. The event of a match is the index among them. */
  own: readonly Site[]
  handlers: readonly Handler[]
  /** Every step of the run, for the hint that another one matches. */
  steps: readonly Site[]
  /** Told at each quiet moment that does not pause the run. */
  onQuiet?(readiness: Readiness): void
}

// A program that waits must be seen to go on waiting for this long. It is longer where the sign is a guess, and where
// the last input has had no answer, since a loaded system may not have delivered it.
const CONFIRM_MS = { strong: 150, unanswered: 400, weak: 1000 }

export function beginWait(wait: Wait, visit: Visit, context: Context): void {
  const { site, own } = wait
  const { terminal, position, stack } = context
  if (!stack.has(site)) markStart(wait, context)
  context.announce(site.ref)
  const handlers = wait.handlers.filter((handler) => !stack.has(handler.site))
  const candidates: Candidate[] = []
  for (const each of own) addCandidates(each, candidates)
  for (const handler of handlers) addCandidates(handler.site, candidates)
  const targets = candidates.map(({ target }) => target)
  const patient = site.patient || targets.some(({ kind }) => kind === 'idle')
  // A bad duration fails the run now, not at its end.
  void site.timeoutMs
  context.diagnose = () => diagnose(wait, candidates, context)

  const watch = context.channel.watch(targets, {
    match: (match) => visit.guard(() => fire(match, candidates[match.index] as Candidate)),
    end: () =>
      visit.guard(() => {
        throw failureOfExit(terminal.exit ?? {}, site.step.expect?.kind === 'exit' ? '' : ' during this wait')
      }),
    quiet: (readiness) =>
      visit.guard(() => {
        if (patient || !isUnexpectedPrompt(readiness, context)) return wait.onQuiet?.(readiness)
        const verb = readiness.sign === 'strong' ? 'waits' : 'seems to wait'
        context.pause({ reason: 'unexpected_prompt', message: `The program ${verb} for input that no pattern covers.` })
      }),
  })
  visit.onLeave(() => watch.stop())

  function fire(match: Match, { site: fired, entry, entryIndex }: Candidate): void {
    context.diagnose = undefined
    fired.entry = entry
    fired.entryIndex = entryIndex
    const memory = fired.memory()
    memory.sight = match.screen
    memory.retired = terminal.exit !== undefined && (match.target.kind === 'exit' || match.target.kind === 'idle')
    context.exitAccepted ||= match.target.kind === 'exit'
    context.announce(fired.ref)
    for (const [name, text] of Object.entries(match.groups)) keepValue(fired, name, text, context)
    if (fired.role === 'case' && !fired.step.again) keepOutput(site, site.start, match, context)
    keepOutput(fired, site.roundStart, match, context)
    position.accept(match, fired.inHandler)

    const handler = handlers.find((each) => each.site === fired)
    if (!handler?.entry) return visit.emit(String(own.indexOf(fired)))
    handler.returnTo = visit.state
    stack.push({ site: fired })
    visit.jump(handler.entry)
  }
}

export function expireWait(site: Site, context: Context): void {
  if (site.isSpent('timeout')) throw failureOfJump(site, 'on_timeout')
  const message = `Nothing matched within ${site.timeoutMs / 1000}s.`
  if (site.step.onTimeout === 'fail') throw new Failure('timeout', message)
  context.pause({ reason: 'timeout', message })
}

function markStart({ site, own }: Wait, { terminal, position, stack }: Context): void {
  site.start = position.stepStart
  site.roundStart = site.start
  const captures = [site, ...own].some(({ step }) => step.capture !== undefined)
  site.hold = captures ? terminal.transcript.hold(site.start) : undefined
  stack.push({ site, leave: () => site.hold?.release() })
}

/** The wait of `site` begins anew. Its own capture goes on unless the step as a whole repeats. */
export function markRound(site: Site, wholeStep: boolean, { position }: Context): void {
  site.roundStart = position.stepStart
  if (wholeStep) site.start = site.roundStart
  if (site.hold) site.hold.offset = site.step.capture === undefined ? site.roundStart : site.start
}

function isUnexpectedPrompt({ sign, quietMs }: Readiness, { terminal, attended, dismissedAt }: Context): boolean {
  const { end } = terminal.transcript
  if (sign === 'strong') return quietMs >= CONFIRM_MS[end > terminal.lastInput.offset ? 'strong' : 'unanswered']
  return sign === 'weak' && attended && dismissedAt !== end && quietMs >= CONFIRM_MS.weak
}
