import { Channel } from '../../channel/channel.js'
import { trackerOf } from '../../dialogue/tracker/tracker.js'
import { encodingNamed, UTF8 } from '../../terminal/encoding.js'
import { messageOf } from '../../terminal/errors.js'
import { isMarkedSecret } from '../../terminal/secrets.js'
import { SimulatedClock } from '../../terminal/simulated-clock.js'
import { createTerminal } from '../../terminal/terminal.js'
import { settingsOf } from '../recipe/settings.js'
import type { Binding, Recipe } from '../recipe/types.js'
import { lookupIn } from '../recipe/values.js'
import { startRun } from '../run/start.js'
import type { RunResult } from '../run/types.js'
import type { Cut } from './cuts.js'
import { ExpectedInput, type Mismatch, signalText } from './expected-input.js'
import { type Cast, type CastEvent, findMarker, lacksInput } from './format.js'
import { RecordedProgram } from './recorded-program.js'
import { secretsIn, watchTyping } from './watch-typing.js'

/** A recipe that waits without a timeout is given up on this long after the recording's end. */
const OVERTIME_MS = 3_600_000

export interface Replay {
  /** At the mismatch, if there was one. */
  result: RunResult
  mismatch: Mismatch | undefined
  /** Why the recorded answer to a pause was not taken. */
  refusal: string | undefined
}

type Params = ReadonlyMap<string, Binding>

/**
 * Runs a recipe against a recording in simulated time, until it ends or types something else. Which keys bring a menu or
 * a field to its answer may change between releases, so where they differ, the recorded ones are tried.
 */
export async function replay(recipe: Recipe, params: Params, cast: Cast, cut: Cut): Promise<Replay> {
  const own = await play(recipe, params, cast, cut, false)
  if (own.mismatch?.line === undefined) return own
  const retraced = await play(recipe, params, cast, cut, true)
  if (!retraced.mismatch) return retraced.allAnswered ? retraced : own
  return (retraced.mismatch.line ?? Infinity) > own.mismatch.line ? retraced : own
}

async function play(recipe: Recipe, params: Params, cast: Cast, cut: Cut, retraces: boolean) {
  const clock = new SimulatedClock()
  const expected = new ExpectedInput(cut.events)
  const program = new RecordedProgram(cut, clock, admit, lacksInput(cast))
  // Output was recorded after it had been decoded, and after `newline` had been applied.
  const encoding = { ...encodingNamed(findMarker(cast, 'encoding')), newDecoder: UTF8.newDecoder }
  const { enter, echo } = settingsOf(recipe, lookupIn(params))
  const terminal = createTerminal(program, { size: cast.size, clock, encoding, enter, echo })
  const resumes = cut.events.filter(({ kind }) => kind === 'resume')
  const attended = resumes.length > 0
  const nonce = findMarker(cast, 'nonce')
  const recordedKeys = retraces ? () => expected.restOf(program.heldAt) : undefined
  const run = await startRun(recipe, { params, channel: new Channel(terminal, { recordedKeys }), attended, nonce })
  let stopped: Replay | undefined
  let refusal: string | undefined
  let allAnswered = true
  trackerOf(terminal).on('attemptEnd', (done) => (allAnswered &&= done))

  /** What the person did at a pause is done again, once the run has paused. */
  function admit(event: CastEvent): boolean {
    if (event.kind === 'resize') terminal.resize(event.value)
    if (expected.includes(event)) return expected.wasTyped(event)
    if (event.kind !== 'input' && event.kind !== 'resume') return true
    if (run.status !== 'yielded') return false
    if (event.kind === 'input') {
      run.noteManualInput()
      void terminal.input({ kind: 'raw', text: event.value })
    } else if (event.kind === 'resume') {
      resumes.shift()
      try {
        run.resume(event.value)
        refusal = undefined
      } catch (error) {
        // The person may have been refused too, and have answered again.
        refusal = messageOf(error)
      }
    }
    return true
  }

  function judge(mismatch: Mismatch | undefined): void {
    if (mismatch) stopped ??= { result: run.result(), mismatch, refusal: undefined }
    program.proceed()
  }

  const comparesInput = !lacksInput(cast)
  watchTyping(terminal, isMarkedSecret, (text, input) => {
    if (input.kind === 'raw' || !comparesInput) return
    judge(cast.foreign && isMarkedSecret(input) ? expected.compareWithUnmasked(text) : expected.compare(text))
  })
  terminal.on('input', (input) => {
    if (!comparesInput) return
    if (input.kind === 'signal') judge(expected.compare(signalText(input.signal)))
    if (isMarkedSecret(input)) judge(expected.compareSecrets(secretsIn(input, params)))
  })
  run.on('stop', () => program.proceed())
  const isOver = () => run.status !== 'running' && (run.status !== 'yielded' || resumes.length === 0)
  await clock.advance((cut.events.at(-1)?.ms ?? 0) + OVERTIME_MS, () => stopped !== undefined || isOver())
  // Nothing needs closing: the program and every timer exist only in the clock.
  return { ...(stopped ?? { result: run.result(), mismatch: expected.missing(), refusal }), allAnswered }
}
