/** Where something was written. Lines and columns start at 1. */
export interface Place {
  file: string
  line: number
  column: number
}

/** A `${{ name | filter }}` in a template. The name may be `NAME.key` or `NAME.value`. */
export interface Slot {
  name: string
  filter?: 'shell' | 'json' | 'regex'
}

export interface Template {
  source: string
  parts: readonly (string | Slot)[]
}

/** What a name holds. Scalars are kept as written; null marks an iteration that captured nothing. */
export type Value = string | readonly (Value | null)[] | ReadonlyMap<string, Value>

export interface Binding {
  value: Value
  secret: boolean
}

/** Resolves a name, dotted ones included; undefined when it is unset. */
export type Lookup = (name: string) => Binding | undefined

export type ParamType = 'string' | 'text' | 'path' | 'integer' | 'number' | 'boolean' | 'duration' | 'list' | 'map'

export interface Param {
  type: ParamType
  description?: string
  default?: Value
  required: boolean
  choices?: readonly string[]
  pattern?: string
  secret: boolean
  place: Place
}

/** Every condition must hold. Without `equals` or `matches`, the name must be set, and not false or empty. */
export type Guard = readonly { name: string; equals?: string; matches?: TextPattern }[]

export interface TextPattern {
  kind: 'text' | 'regex'
  source: Template
  ignoreCase: boolean
  in: 'stream' | 'prompt' | 'question' | 'screen' | 'selection'
  gone: boolean
  /** A prompt in which this regex is found does not match. */
  except?: TextPattern
}

export type Pattern =
  | TextPattern
  | { kind: 'exit'; codes: readonly number[] | 'any'; signals?: readonly NodeJS.Signals[] }
  | { kind: 'idle'; duration: Template }

export type Fallback = 'yield' | 'fail' | 'continue' | { goto: string }

/** The recipe of a `call`, a `run` or a `use`, already loaded. */
export interface Inclusion {
  recipe: Recipe
  with: ReadonlyMap<string, Argument>
  /** Set for a recipe written in place: the caller's names that it mentions. */
  inherits?: readonly string[]
  place: Place
}

export type Argument = Template | readonly Argument[] | ReadonlyMap<string, Argument>

/** One of a step's `answers`. */
export interface Entry {
  question: Template
  answer?: Template | readonly Template[]
  check?: readonly Template[]
  replace?: Template | readonly (readonly [Template, Template])[]
  repeat?: boolean
}

/** A step, a case or a handler. */
export interface Step {
  place: Place
  /** Unique within its recipe. Steps without one are known by their position, such as `steps.2.cases.1`. */
  id: string
  if?: Guard
  unless?: Guard
  expect?: Pattern
  cases?: readonly Step[]
  timeout?: Template
  onTimeout?: Fallback
  patient?: boolean
  capture?: string
  append?: boolean
  /** What the step captures is a secret. */
  secret?: boolean
  say?: Template
  /** Becomes the `hint` of the run's next result. */
  hint?: Template
  yield?: { message: Template; into?: string; choices?: readonly Template[]; secret?: boolean }
  sleep?: Template
  click?: Template
  clickAt?: readonly Template[]
  type?: Template
  paste?: Template
  send?: Template
  select?: Template
  check?: readonly Template[]
  answer?: Template | readonly Template[]
  /** Pairs of old and new text, or the name of a map. */
  replace?: Template | readonly (readonly [Template, Template])[]
  answers?: readonly Entry[]
  defaults?: boolean
  keys?: readonly Template[]
  signal?: NodeJS.Signals
  delay?: Template
  visible?: boolean
  steps?: readonly Step[]
  forEach?: { list: string; as: string }
  call?: Inclusion
  run?: Inclusion
  parallel?: Template
  retry?: { times: Template; delay?: Template }
  onFail?: Exclude<Fallback, 'yield'>
  goto?: string
  again?: boolean
  fail?: Template
  done?: boolean
  max?: Template
  onMax?: Fallback
}

export type SpawnItem = Template | { if?: Guard; unless?: Guard; args: readonly Template[] }

export type Finish = 'exit' | 'keep' | 'close'

export interface Recipe {
  /** The file's path, or a label for inline source. */
  file: string
  /** The text as it was loaded. */
  source: string
  /** The `name` key, else the file's base name. */
  name: string
  description?: string
  tags: readonly string[]
  requires: readonly string[]
  params: ReadonlyMap<string, Param>
  spawn?: { place: Place; argv: readonly SpawnItem[] } | { place: Place; command: Template }
  /** By program: arguments that it gets when this recipe, or one that calls or uses it, starts that program. */
  spawnArgs?: ReadonlyMap<string, readonly string[]>
  workdir?: Template
  env: ReadonlyMap<string, Template>
  /** Its programs get the stand-in as their editor. */
  editor?: boolean
  rows?: number
  cols?: number
  encoding?: Template
  enter?: Template
  newline?: Template
  echo?: Template
  timeout?: Template
  deadline?: Template
  handlers: readonly Step[]
  use: readonly Inclusion[]
  steps: readonly Step[]
  finish?: Finish
}
