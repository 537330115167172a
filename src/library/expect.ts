import type { Channel } from '../channel/channel.js'
import { captureText } from '../channel/match/excerpt.js'
import { explainMiss, findLikeness, seenOn } from '../channel/match/near-miss.js'
import type { Match } from '../channel/match/types.js'
import { SURPRISE_AFTER_MS } from '../dialogue/timing.js'
import { compact } from '../engine/recipe/fields.js'
import { CUT_MARK } from '../engine/run/keep.js'
import { outputOf, viewOf } from '../engine/run/report.js'
import { failureOfExit } from '../engine/run/stops.js'
import { describeStopped } from '../terminal/readiness.js'
import type { Readiness } from '../terminal/types.js'
import { type Diagnosis, ExpectError } from './expect-error.js'
import type { Awaited } from './patterns.js'
import type { Ending, ExpectResult } from './types.js'

interface Limits {
  timeoutMs: number
  patient: boolean
  signal: AbortSignal
}

export async function expectOn(channel: Channel, awaited: readonly Awaited[], limits: Limits): Promise<ExpectResult> {
  const { terminal, position } = channel
  const { timeoutMs, signal } = limits
  const targets = awaited.map(({ target }) => target)
  const patient = limits.patient || targets.some(({ kind }) => kind === 'idle')
  const stopWhen = ({ sign, quietMs, stopped }: Readiness) =>
    !patient && (stopped !== undefined || (sign === 'strong' && quietMs >= SURPRISE_AFTER_MS.unanswered))
  const from = position.stepStart
  const end = await channel.wait(targets, { timeoutMs, signal, stopWhen })
  if (end.by === 'match' && end.match.cut) {
    throw errorOn(channel, 'limit', 'The match is too long for a regex, so its groups would be cut. Use `before`.')
  }
  if (end.by === 'match') return accept(channel, end.match, from)

  const seen = seenOn(terminal, position.consumed)
  const sought = awaited.flatMap((each) => each.sought ?? [])
  const hint = [explainMiss, findLikeness].flatMap((explain) => sought.map((each) => explain(each, seen))).find(Boolean)
  const details = {
    awaited: awaited.map(({ label }) => terminal.secrets.mask(label)),
    hint: hint && terminal.secrets.mask(hint),
    ...viewOf(
      channel,
      targets.some(({ kind }) => kind === 'screen' || kind === 'selection'),
    ),
  }
  if (end.by === 'exit') throw errorAtExit(channel, ' during this wait', details)
  if (end.by === 'timeout') throw errorOn(channel, 'timeout', `Nothing matched within ${timeoutMs / 1000}s.`, details)
  const stopped = end.by === 'quiet' && end.readiness.stopped
  if (stopped) throw errorOn(channel, 'unexpected_prompt', describeStopped(stopped), details)
  throw errorOn(channel, 'unexpected_prompt', 'The program waits for input that no pattern covers.', details)
}

function accept(channel: Channel, match: Match, from: number): ExpectResult {
  const { terminal, position } = channel
  const { transcript, secrets } = terminal
  const cut = from < transcript.start ? CUT_MARK : ''
  const before = captureText(terminal, [Math.max(from, transcript.start), match.start], position.hidden)
  const text = transcript.slice(match.start, match.end)
  position.accept(match, false)
  return {
    index: match.index,
    groups: Object.fromEntries(Object.entries(match.groups).map(([name, value]) => [name, secrets.mask(value)])),
    text: secrets.mask(text),
    before: cut + secrets.mask(before),
    ...(match.target.kind === 'exit' && endingOf(channel)),
  }
}

export function endingOf({ exit }: Channel): Ending {
  return compact({ exit_code: exit?.code, signal: exit?.signal })
}

export function errorAtExit(channel: Channel, when: string, details?: Partial<Diagnosis>): ExpectError {
  return errorOn(channel, 'exited', failureOfExit(channel.exit ?? {}, when).message, details)
}

export function errorOn(channel: Channel, reason: Diagnosis['reason'], cause: string, details?: Partial<Diagnosis>) {
  const { terminal } = channel
  const { output } = outputOf(terminal, 0, terminal.transcript.end, 'long')
  return new ExpectError(
    cause,
    compact({ reason, output, ...viewOf(channel, false), ...endingOf(channel), ...details }),
  )
}
