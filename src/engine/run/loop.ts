import { isWithin, type LoopState, type PlannedStep } from '../plan/plan.js'
import { capturesOf, namesSetBy } from '../recipe/captures.js'
import { notesFailure } from '../recipe/step-keys.js'
import type { Binding } from '../recipe/types.js'
import { typesSecret } from './act.js'
import type { RunData, StepData } from './data.js'
import { type Attempt, attemptsOf, FAILURE, hasFailedBefore, hasFailure, itemsOf, recordList } from './failures.js'
import { asList } from './names.js'

type Loop = NonNullable<StepData['loop']>

/**
 * Begins the next iteration of a `for_each`, and is false when there is none. Inside the loop a capture holds this
 * iteration's value, and after it one entry an iteration.
 */
export function advanceLoop(state: LoopState, data: RunData): boolean {
  const { planned } = state
  const own = data.of(planned)
  const { captures } = data.namesOf(planned.owner)
  if (own.loop) {
    for (const [name, list] of own.loop.lists) list.push(captures.get(name))
    own.entryIndex++
  }
  own.loop ??= enterLoop(state, data)
  for (const name of own.loop.lists.keys()) captures.delete(name)
  for (const step of state.inside) resetCounts(data.of(step), planned)
  // The default `max` is there to end a cycle, and a new iteration is progress.
  for (const handler of state.handlers) {
    const { max, forEach, goto } = handler.step
    if (!max && !forEach && !goto && !typesSecret(handler.step, data.lookupOf(handler))) {
      data.of(handler).tally().firings = 0
    }
  }
  own.entry = own.loop.entries[own.entryIndex]
  return own.entry !== undefined
}

function enterLoop({ planned, inside }: LoopState, data: RunData): Loop {
  const own = data.of(planned)
  const names = inside.flatMap(({ step, owner }) => {
    const other = step.call ?? step.run
    return owner === planned.owner ? [...namesSetBy(step), ...(other ? capturesOf(other.recipe) : [])] : []
  })
  const loop: Loop = { entries: data.entriesOf(planned), lists: new Map(names.map((name) => [name, []])) }
  const earlier = data.namesOf(planned.owner).captures.get(FAILURE)
  const earlierFailures = attemptsOf(earlier)
  const runs = inside.some(({ step }) => step.run)
  const keepsFailures = runs || inside.some(({ step }) => notesFailure(step))
  own.entryIndex = 0
  data.stack.push({
    planned,
    merge(capturesIn) {
      const captures = capturesIn(data.namesOf(planned.owner))
      for (const [name, list] of loop.lists) {
        const rounds = own.entry ? [...list, captures.get(name)] : list
        if (!keepsFailures || name !== FAILURE) {
          captures.set(name, asList(rounds))
          continue
        }
        const attempt = attemptOf(loop, rounds, planned, runs)
        // A loop that runs no program makes no list of successes.
        if (runs || hasFailure(attempt) || hasFailedBefore(earlierFailures, planned)) {
          recordList(captures, planned, attempt, earlierFailures)
        } else if (earlier) captures.set(name, earlier)
      }
    },
    leave() {
      own.loop = undefined
    },
  })
  return loop
}

function attemptOf(
  { entries }: Loop,
  rounds: readonly (Binding | undefined)[],
  { ref }: PlannedStep,
  named: boolean,
): Attempt {
  const items = itemsOf(entries.slice(0, rounds.length), ref.id)
  const failing = rounds.flatMap(attemptsOf).filter(hasFailure)
  return {
    isList: true,
    handled: failing.every(({ handled }) => handled),
    outcomes: items.map(({ key, label }, index) => ({
      key,
      label: named ? label : '',
      failure: rounds[index]?.value ?? null,
    })),
  }
}

/** A jump out of the loop keeps its count, since it may lead back in. */
function resetCounts(own: StepData, loop: PlannedStep): void {
  for (const jump of own.jumps.values()) if (isWithin(jump.within, loop)) jump.taken = 0
  const goto = own.jumps.get('goto')
  if (!goto || isWithin(goto.within, loop)) own.tallies = []
}
