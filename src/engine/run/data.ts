import type { Target } from '../../channel/match/types.js'
import type { DueEntries } from '../../dialogue/answers/due-entries.js'
import type { AnswerEntry } from '../../dialogue/answers/entry.js'
import type { Mark } from '../../dialogue/tracker/mark.js'
import type { Hold } from '../../terminal/transcript.js'
import type { JumpCause, PlannedRecipe, PlannedStep, StepRef, WaitState } from '../plan/plan.js'
import type { Binding, Lookup, Value } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import { Names } from './names.js'
import { Stack } from './stack.js'

const DEFAULT_TIMEOUT_MS = 30_000

/** One entry of a `for_each`. */
export interface Entry {
  key?: string
  value: Value | null
  secret: boolean
  /** The length of the list of successive answers that `value` was taken from. */
  answers?: number
  /** That list. A question with check boxes takes it whole. */
  list?: readonly Value[]
}

/** How often a step has fired, or one entry of a case with `for_each`. */
export interface Tally {
  firings: number
  /** What its last screen match saw. */
  screen?: string | undefined
  /** It takes no more part in waits: it has matched the program's end, or is a handler that has passed its `max`. */
  retired?: boolean
}

/** One thing that a wait looks for: a step, case or handler, or one entry of its `for_each`. */
export interface Candidate {
  readonly planned: PlannedStep
  readonly target: Target
  readonly entry: Entry | undefined
  readonly entryIndex: number
}

export class StepData {
  /** The entry that its `for_each` is at, or that fired last. */
  entry: Entry | undefined
  entryIndex = 0
  tallies: Tally[] = []
  /** How often each of its jumps was taken, and what the step that it leads to is inside. */
  readonly jumps = new Map<JumpCause, { taken: number; within: PlannedStep | undefined }>()
  /** Transcript offsets: where the step started, and where its wait last began anew. */
  start = 0
  roundStart = 0
  /** Keeps the output that its capture needs. */
  hold: Hold | undefined
  /** Its candidates, which stay good while the names that they were made from hold these values. */
  compiled: { names: readonly string[]; values: unknown[]; hasLists: boolean; candidates: Candidate[] } | undefined
  /** For a loop: its entries, and the captures of the iterations so far. */
  loop: { entries: Entry[]; lists: Map<string, (Binding | undefined)[]> } | undefined
  /** For a `run` step, its share of `capturedChars`. */
  capturedChars = 0
  /** The entries of its `answers` that this firing has used. */
  readonly usedEntries = new Set<object>()
  /** The entries for the question at which its `answers` paused. */
  due: DueEntries<AnswerEntry & { entry: object }> | undefined
  /** For a `sleep`, the time at which it is over. */
  wakeAt = 0
  /** For a step that sleeps between its match and its act, the question at the match. */
  markAtMatch: Mark | undefined

  tally(entryIndex = this.entryIndex): Tally {
    this.tallies[entryIndex] ??= { firings: 0 }
    return this.tallies[entryIndex]
  }
}

/** What happened while a run was paused. */
export interface Resumed {
  /** Somebody typed. */
  manual: boolean
  /** The program has left the prompt at which the run paused. */
  movedOn: boolean
}

/** How far a step has got with the parts that follow its match. */
export interface Firing {
  readonly planned: PlannedStep
  /** `typing` once some of its act has been written, and `done` once all has. */
  stage: 'matched' | 'limit' | 'settling' | 'act' | 'typing' | 'done'
}

/** What the steps of a recipe that is `run` take from the step that runs it. */
export interface Inherited {
  timeoutMs: number
  patient: boolean
  secret: boolean
}

/** Everything that changes during a run. It is the context of the run's machine. */
export class RunData {
  readonly stack = new Stack()
  /** The wait that is under way. */
  waiting: { state: WaitState; candidates: readonly Candidate[] } | undefined
  /** The step whose act is under way, so that a resume does not wait for its prompt again. */
  firing: Firing | undefined
  resumed: Resumed | undefined
  exitAccepted = false
  /** The first step that found the program gone when it came to type. */
  untyped: StepRef | undefined
  /** Characters in the captures that are lists. */
  capturedChars = 0
  /** Where the transcript ended when the caller last resumed without typing. The same weak sign does not pause again. */
  dismissedAt: number | undefined
  /** Where the transcript ended at the last pause, until a wait has gone on from there. */
  pausedAt: number | undefined
  /** Handlers have dealt with the text before this offset, which a `sleep` has left unread. */
  handledUpTo = 0
  /** Programs that are being closed. The run is not over before they are gone. */
  readonly closing = new Set<Promise<unknown>>()
  /** What is left of the `deadline`. */
  timeLeftMs = Infinity
  readonly #steps = new Map<PlannedStep, StepData>()
  readonly #names = new Map<PlannedRecipe, Names>()

  constructor(readonly inherited: Inherited = { timeoutMs: DEFAULT_TIMEOUT_MS, patient: false, secret: false }) {}

  of(planned: PlannedStep): StepData {
    let data = this.#steps.get(planned)
    if (!data) {
      data = new StepData()
      this.#steps.set(planned, data)
    }
    return data
  }

  namesOf(owner: PlannedRecipe): Names {
    return this.#names.get(owner) ?? this.#register(new Names(owner))
  }

  /** The names that a step sees: its loop entry, those of the steps around it, and then its recipe's. */
  lookupOf(planned: PlannedStep, entry = this.of(planned).entry): Lookup {
    const outer = this.#lookupAround(planned)
    const as = planned.step.forEach?.as
    if (!entry) return outer
    return (name) => (name === as || name.startsWith(`${as}.`) ? fieldOf(entry, name.split('.')[1]) : outer(name))
  }

  /** A flag that nested steps inherit. */
  flagOf(planned: PlannedStep | undefined, flag: 'patient' | 'secret'): boolean {
    return planned ? (planned.step[flag] ?? this.flagOf(planned.parent, flag)) : this.inherited[flag]
  }

  timeoutMsOf(planned: PlannedStep, entry?: Entry): number {
    const { step, parent, owner } = planned
    if (step.timeout) return durationOf(step.timeout, this.lookupOf(planned, entry))
    const recipes = parent?.owner === owner ? undefined : this.namesOf(owner).timeoutMs
    return recipes ?? (parent ? this.timeoutMsOf(parent) : this.inherited.timeoutMs)
  }

  /** The entries of a step's `for_each`. An unset list has none. */
  entriesOf(planned: PlannedStep): Entry[] {
    const { value, secret = false } = this.#lookupAround(planned)(planned.step.forEach?.list ?? '') ?? {}
    if (value === undefined) return []
    if (typeof value === 'string') return [{ value, secret }]
    if ('size' in value) return Array.from(value, ([key, each]) => ({ key, value: each, secret }))
    return value.map((each) => ({ value: each, secret }))
  }

  #lookupAround({ parent, owner }: PlannedStep): Lookup {
    return parent?.owner === owner ? this.lookupOf(parent) : this.namesOf(owner).lookup
  }

  #register(names: Names): Names {
    this.#names.set(names.owner, names)
    for (const pack of names.packs) this.#register(pack)
    return names
  }
}

function fieldOf({ key, value, secret }: Entry, field: string | undefined): Binding | undefined {
  if (field === 'key') return key === undefined ? undefined : { value: key, secret: false }
  return value === null ? undefined : { value, secret }
}
