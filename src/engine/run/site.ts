import type { Hold } from '../../terminal/transcript.js'
import type { Binding, Lookup, Step, Value } from '../recipe/types.js'
import { durationOf } from '../recipe/values.js'
import type { Frame } from './frame.js'
import type { StepRef } from './types.js'

const DEFAULT_TIMEOUT_MS = 30_000

/** One entry of a `for_each`. */
export interface Entry {
  key?: string
  value: Value | null
  secret: boolean
  /** The length of the list of successive answers that `value` was taken from. */
  answers?: number
}

/** What is remembered of a step, or of one entry of a case with `for_each`. */
export interface Memory {
  firings: number
  sight?: string | undefined
  /** It takes no more part in waits: it has matched the program's end, or is a handler that has passed its `max`. */
  retired?: boolean
}

/** How often a handler, an `again` or a jump may fire, unless it says otherwise. */
export const DEFAULT_MAX = 1000

/** A step's `goto`, or that of its `on_timeout` or `on_max`. */
export interface Jump {
  /** What the step that it leads to is inside. */
  around: Site | undefined
  taken: number
}

export type JumpCause = 'goto' | 'timeout' | 'max'

/** `loop` and `call` stand for the inside of the step that has the `for_each` or `call`. */
export type Role = 'step' | 'case' | 'handler' | 'loop' | 'call'

/** A step at its place in a run. A recipe that is called twice has two sites for each of its steps. */
export class Site {
  readonly ref: StepRef
  readonly children: Site[] = []
  /** For the role `call`. */
  callee: Frame | undefined
  /** The entry that its `for_each` is at. */
  entry: Entry | undefined
  /** Which entry of a case or handler fired last. */
  entryIndex = 0
  /** Transcript offsets: where the step started, and where its wait last began anew. */
  start = 0
  roundStart = 0
  /** Keeps the output that its capture needs. */
  hold: Hold | undefined
  readonly jumps = new Map<JumpCause, Jump>()
  readonly #memories = new Map<number, Memory>()

  constructor(
    readonly step: Step,
    readonly role: Role,
    readonly frame: Frame,
    readonly parent: Site | undefined,
  ) {
    const { line, file } = step.place
    this.ref = { id: frame.prefix + step.id, line, ...(frame.origin && { file }) }
    parent?.children.push(this)
  }

  /** The site around it in the same recipe. */
  get outer(): Site | undefined {
    return this.parent?.frame === this.frame ? this.parent : undefined
  }

  readonly lookup: Lookup = (name) => {
    const { entry } = this
    const loopName = this.step.forEach?.as
    if (entry && (name === loopName || name.startsWith(`${loopName}.`))) return fieldOf(entry, name.split('.')[1])
    return (this.outer ?? this.frame).lookup(name)
  }

  get timeoutMs(): number {
    const { step, outer, frame, parent } = this
    if (step.timeout) return durationOf(step.timeout, this.lookup)
    return outer?.timeoutMs ?? frame.timeoutMs ?? parent?.timeoutMs ?? DEFAULT_TIMEOUT_MS
  }

  get patient(): boolean {
    return this.step.patient ?? this.parent?.patient ?? false
  }

  get inHandler(): boolean {
    return this.role === 'handler' || this.parent?.inHandler === true
  }

  isWithin(other: Site): boolean {
    return this === other || this.parent?.isWithin(other) === true
  }

  memory(entryIndex = this.entryIndex): Memory {
    const memory = this.#memories.get(entryIndex) ?? { firings: 0 }
    this.#memories.set(entryIndex, memory)
    return memory
  }

  /** Whether the jump has been taken as often as one may be. */
  isSpent(cause: JumpCause): boolean {
    return (this.jumps.get(cause)?.taken ?? 0) >= DEFAULT_MAX
  }

  /** Starts its counts again for an iteration. A jump out of the loop keeps its count, since it may lead back in. */
  forget(loop: Site): void {
    for (const jump of this.jumps.values()) if (jump.around?.isWithin(loop)) jump.taken = 0
    const goto = this.jumps.get('goto')
    if (!goto || goto.around?.isWithin(loop)) this.#memories.clear()
    for (const child of this.children) child.forget(loop)
  }

  /** The entries of its `for_each`. An unset list has none. */
  entries(): Entry[] {
    const { value, secret = false } = (this.outer ?? this.frame).lookup(this.step.forEach?.list ?? '') ?? {}
    if (value === undefined) return []
    if (typeof value === 'string') return [{ value, secret }]
    if ('size' in value) return Array.from(value, ([key, each]) => ({ key, value: each, secret }))
    return value.map((each) => ({ value: each, secret }))
  }
}

function fieldOf({ key, value, secret }: Entry, field: string | undefined): Binding | undefined {
  if (field === 'key') return key === undefined ? undefined : { value: key, secret: false }
  return value === null ? undefined : { value, secret }
}
