import { namesIn } from './template.js'
import type { Entry, Step, Template } from './types.js'

/** A step's parts happen in this order, however they are written. */
export type Part = 'guard' | 'wait' | 'keep' | 'tell' | 'ask' | 'act' | 'nest' | 'go'

export type Field = Exclude<keyof Step, 'place' | 'id'>

type OwnKind =
  | 'if'
  | 'expect'
  | 'yield'
  | 'answer'
  | 'replace'
  | 'answers'
  | 'keys'
  | 'signal'
  | 'forEach'
  | 'call'
  | 'run'
  | 'retry'
  | 'onFail'

/** What each kind of value is once it has been read. Some kinds are named after the key that has them. */
export interface Kinds extends Required<Pick<Step, OwnKind>> {
  flag: boolean
  word: string
  text: Template
  texts: readonly Template[]
  clickText: Template
  point: readonly Template[]
  duration: Template
  count: Template
  parallel: Template
  fallback: Required<Step>['onMax']
  steps: readonly Step[]
}

export interface StepKey<Kind extends keyof Kinds = keyof Kinds> {
  part: Part
  kind: Kind
  /** A step may have only one key of a group. This text names the group, and is the advice for a step that has two. */
  group?: string
  /** A recipe loads only if all of these are beside it. */
  needs?: readonly Field[]
  /** It is an option of these, and `check` objects if none is beside it. */
  optionOf?: readonly Field[]
  /** It reads the terminal or types into it. */
  talks?: true
}

type KindsOf<Value> = { [Kind in keyof Kinds]: Kinds[Kind] extends Value ? Kind : never }[keyof Kinds]

const ONE_WAIT = 'Make the `expect` one of the cases.'
const ONE_NEST = 'Make each a step of its own, inside `steps`.'
const ONE_ANSWER = 'Each answers a question, so give each its own step.'
const ONE_CLICK = 'Give each click its own step.'
const ONE_WAY = 'A step goes on in one way.'

const TYPING = ['type', 'paste', 'send', 'select', 'check', 'answer', 'replace', 'answers', 'defaults', 'keys'] as const
const CLICKS = ['click', 'clickAt'] as const
const WAITS = ['expect', 'cases'] as const
const NESTS = ['steps', 'call', 'run'] as const

/** Every key of a step but `id`. In a file, `onTimeout` is `on_timeout`. */
export const STEP_KEYS: { [Name in Field]: StepKey<KindsOf<Step[Name]>> } = {
  if: { part: 'guard', kind: 'if' },
  unless: { part: 'guard', kind: 'if' },
  expect: { part: 'wait', kind: 'expect', group: ONE_WAIT, talks: true },
  cases: { part: 'wait', kind: 'steps', group: ONE_WAIT, talks: true },
  timeout: { part: 'wait', kind: 'duration', optionOf: [...WAITS, ...TYPING, ...CLICKS, ...NESTS] },
  onTimeout: {
    part: 'wait',
    kind: 'fallback',
    optionOf: [...WAITS, ...CLICKS, 'select', 'check', 'answer', 'replace', 'answers', 'defaults'],
  },
  patient: { part: 'wait', kind: 'flag', optionOf: [...WAITS, ...NESTS] },
  capture: { part: 'keep', kind: 'word', talks: true },
  append: { part: 'keep', kind: 'flag', optionOf: ['capture', ...WAITS, 'yield', ...NESTS] },
  secret: { part: 'keep', kind: 'flag', optionOf: ['capture', ...WAITS, 'yield', ...NESTS] },
  say: { part: 'tell', kind: 'text' },
  hint: { part: 'tell', kind: 'text' },
  yield: { part: 'ask', kind: 'yield' },
  sleep: { part: 'act', kind: 'duration' },
  click: { part: 'act', kind: 'clickText', group: ONE_CLICK, talks: true },
  clickAt: { part: 'act', kind: 'point', group: ONE_CLICK, talks: true },
  type: { part: 'act', kind: 'text', talks: true },
  paste: { part: 'act', kind: 'text', talks: true },
  send: { part: 'act', kind: 'text', group: ONE_ANSWER, talks: true },
  select: { part: 'act', kind: 'text', group: ONE_ANSWER, talks: true },
  check: { part: 'act', kind: 'texts', group: ONE_ANSWER, talks: true },
  answer: { part: 'act', kind: 'answer', group: ONE_ANSWER, talks: true },
  replace: { part: 'act', kind: 'replace', group: ONE_ANSWER, talks: true },
  answers: { part: 'act', kind: 'answers', group: ONE_ANSWER, talks: true },
  defaults: { part: 'act', kind: 'flag', talks: true },
  keys: { part: 'act', kind: 'keys', talks: true },
  signal: { part: 'act', kind: 'signal', talks: true },
  delay: { part: 'act', kind: 'duration', optionOf: TYPING },
  visible: { part: 'act', kind: 'flag', optionOf: [...TYPING, 'yield'] },
  steps: { part: 'nest', kind: 'steps', group: ONE_NEST },
  forEach: { part: 'nest', kind: 'forEach' },
  call: { part: 'nest', kind: 'call', group: ONE_NEST },
  run: { part: 'nest', kind: 'run', group: ONE_NEST },
  parallel: { part: 'nest', kind: 'parallel', needs: ['run', 'forEach'] },
  retry: { part: 'nest', kind: 'retry', needs: ['run'] },
  onFail: { part: 'nest', kind: 'onFail' },
  goto: { part: 'go', kind: 'word', group: ONE_WAY },
  again: { part: 'go', kind: 'flag', group: ONE_WAY },
  fail: { part: 'go', kind: 'text', group: ONE_WAY },
  done: { part: 'go', kind: 'flag', group: ONE_WAY },
  max: { part: 'go', kind: 'count' },
  onMax: { part: 'go', kind: 'fallback' },
}

export const FIELDS = Object.keys(STEP_KEYS) as Field[]

export const fieldsOf = (step: Partial<Step>): Field[] => FIELDS.filter((field) => step[field] !== undefined)

/**
 * Whether the step's `fail` only adds to the capture `failure`, and the run goes on. With `run`, `on_fail` is for that.
 */
export const notesFailure = ({ fail, onFail, run }: Step): boolean => Boolean(fail) && onFail === 'continue' && !run

export const keyOf = (field: Field): string => field.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`)

export const templatesOf = (entries: readonly Entry[]): Template[] =>
  entries.flatMap(({ question, answer = [], check = [], replace = [] }) => [question, answer, check, replace].flat(2))

const NAMES: { [Kind in keyof Kinds]?: (value: Kinds[Kind]) => string[] } = {
  if: (guard) => guard.flatMap(({ name, matches }) => [name, ...namesIn(matches?.source ?? [])]),
  expect: (pattern) =>
    pattern.kind === 'exit'
      ? []
      : namesIn('source' in pattern ? [pattern.source, pattern.except?.source ?? []] : pattern.duration),
  yield: ({ message, choices = [] }) => namesIn([message, choices]),
  forEach: ({ list }) => [list],
  call: (inclusion) => namesIn(inclusion.with),
  run: (inclusion) => [...namesIn(inclusion.with), ...(inclusion.inherits ?? [])],
  retry: ({ times, delay }) => namesIn([times, delay ?? []]),
  text: namesIn,
  duration: namesIn,
  count: namesIn,
  parallel: namesIn,
  texts: namesIn,
  clickText: namesIn,
  point: namesIn,
  answer: namesIn,
  replace: namesIn,
  answers: (entries) => namesIn(templatesOf(entries)),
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
