import { namesIn } from './template.js'
import type { Step, Template } from './types.js'

/** A step's parts happen in this order, however they are written. */
export type Part = 'guard' | 'wait' | 'keep' | 'tell' | 'ask' | 'act' | 'nest' | 'go'

export type Field = Exclude<keyof Step, 'place' | 'id'>

/** What each kind of value is once it has been read. */
export interface Kinds
  extends Required<Pick<Step, 'if' | 'expect' | 'yield' | 'keys' | 'signal' | 'forEach' | 'call'>> {
  flag: boolean
  word: string
  text: Template
  duration: Template
  count: Template
  fallback: Required<Step>['onMax']
  steps: readonly Step[]
}

export interface StepKey<Kind extends keyof Kinds = keyof Kinds> {
  part: Part
  kind: Kind
  /** A step may have only one key of such a group. The text tells how to mend one that has two. */
  group?: string
}

type KindsOf<Value> = { [Kind in keyof Kinds]: Kinds[Kind] extends Value ? Kind : never }[keyof Kinds]

const ONE_WAIT = 'Make the `expect` one of the cases.'
const ONE_NEST = 'Make the `call` one of the steps.'
const ONE_WAY = 'A step goes on in one way.'

/** Every key of a step but `id`. In a file, `onTimeout` is `on_timeout`. */
export const STEP_KEYS: { [Name in Field]: StepKey<KindsOf<Step[Name]>> } = {
  if: { part: 'guard', kind: 'if' },
  unless: { part: 'guard', kind: 'if' },
  expect: { part: 'wait', kind: 'expect', group: ONE_WAIT },
  cases: { part: 'wait', kind: 'steps', group: ONE_WAIT },
  timeout: { part: 'wait', kind: 'duration' },
  onTimeout: { part: 'wait', kind: 'fallback' },
  patient: { part: 'wait', kind: 'flag' },
  capture: { part: 'keep', kind: 'word' },
  append: { part: 'keep', kind: 'flag' },
  say: { part: 'tell', kind: 'text' },
  hint: { part: 'tell', kind: 'text' },
  yield: { part: 'ask', kind: 'yield' },
  type: { part: 'act', kind: 'text' },
  paste: { part: 'act', kind: 'text' },
  send: { part: 'act', kind: 'text' },
  keys: { part: 'act', kind: 'keys' },
  signal: { part: 'act', kind: 'signal' },
  delay: { part: 'act', kind: 'duration' },
  visible: { part: 'act', kind: 'flag' },
  steps: { part: 'nest', kind: 'steps', group: ONE_NEST },
  forEach: { part: 'nest', kind: 'forEach' },
  call: { part: 'nest', kind: 'call', group: ONE_NEST },
  goto: { part: 'go', kind: 'word', group: ONE_WAY },
  again: { part: 'go', kind: 'flag', group: ONE_WAY },
  fail: { part: 'go', kind: 'text', group: ONE_WAY },
  done: { part: 'go', kind: 'flag', group: ONE_WAY },
  max: { part: 'go', kind: 'count' },
  onMax: { part: 'go', kind: 'fallback' },
}

export const FIELDS = Object.keys(STEP_KEYS) as Field[]

export const keyOf = (field: Field): string => field.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`)

const NAMES: { [Kind in keyof Kinds]?: (value: Kinds[Kind]) => string[] } = {
  if: (guard) => guard.map(({ name }) => name),
  expect: (pattern) =>
    pattern.kind === 'exit' ? [] : namesIn('source' in pattern ? pattern.source : pattern.duration),
  yield: ({ message, choices = [] }) => namesIn([message, choices]),
  forEach: ({ list }) => [list],
  call: (inclusion) => namesIn(inclusion.with),
  text: namesIn,
  duration: namesIn,
  count: namesIn,
  keys: namesIn,
}

/** The names that a step mentions, in all its parts or in these. Its cases and nested steps are not entered. */
export function namesUsedBy(step: Partial<Step>, parts?: readonly Part[]): string[] {
  return FIELDS.flatMap((field) => {
    const { part, kind } = STEP_KEYS[field]
    const value = step[field]
    return (value && (!parts || parts.includes(part)) && NAMES[kind]?.(value as never)) || []
  })
}
