import type { ObjectSchema, Schema } from './types.js'

type Fields = Record<string, Schema>

/** The TypeScript type of what a schema describes. */
export type ValueOf<S> = S extends { enum: readonly (infer Choice)[] }
  ? Choice
  : S extends { items: infer Item }
    ? readonly ValueOf<Item>[]
    : S extends { properties: infer P; required?: readonly (infer Name)[] }
      ? { [K in keyof P & Name]: ValueOf<P[K]> } & { [K in Exclude<keyof P, Name>]?: ValueOf<P[K]> | undefined }
      : S extends { type: keyof Scalars }
        ? Scalars[S['type']]
        : never

type Scalars = { string: string; number: number; integer: number; boolean: boolean; object: Record<string, unknown> }

export const TEXT = { type: 'string' } as const
export const TEXTS = { type: 'array', items: TEXT } as const
export const FLAG = { type: 'boolean' } as const
export const NUMBER = { type: 'number' } as const
export const INTEGER = { type: 'integer' } as const

export const text = (description: string) => ({ ...TEXT, description })
export const flag = (description: string) => ({ ...FLAG, description })
export const oneOf = <Choice extends string>(...choices: Choice[]) => ({ ...TEXT, enum: choices })
export const listOf = <Item extends Schema>(items: Item) => ({ type: 'array' as const, items })

export function object<P extends Fields, Name extends keyof P & string = never>(properties: P, ...required: Name[]) {
  return { type: 'object' as const, properties, ...(required.length > 0 && { required }) }
}

export const WAIT_ARGUMENTS = {
  yield_time_ms: { ...NUMBER, description: 'Longest wait; ends nothing.' },
  max_output_tokens: { ...NUMBER, description: 'Page size.' },
}

export const WAIT_FOR = text('Regex, for output or screen.')
export const WORKDIR = text('Default: the workspace.')

export const ESCALATION_ARGUMENTS = {
  sandbox_permissions: {
    ...oneOf('workspace-write', 'danger-full-access'),
    description: 'Only to retry after a sandbox denial. The user is asked.',
  },
  justification: text('One sentence for the user; goes with sandbox_permissions.'),
}

export function withoutEscalation(schema: ObjectSchema): ObjectSchema {
  const properties = Object.entries(schema.properties).filter(([name]) => !(name in ESCALATION_ARGUMENTS))
  return { ...schema, properties: Object.fromEntries(properties) }
}

export const SANDBOX = object({ mode: TEXT, enforcement: TEXT }, 'mode')

export const HIGHLIGHTS = listOf(object({ row: INTEGER, col: INTEGER, text: TEXT }, 'row', 'col', 'text'))

const QUESTION = object(
  {
    text: TEXT,
    kind: oneOf('text', 'password', 'confirm', 'select', 'check', 'form', 'edit'),
    options: TEXTS,
    checked: TEXTS,
    more: FLAG,
    buttons: TEXTS,
    focus: TEXT,
    fields: listOf(object({ label: TEXT, value: TEXT }, 'label', 'value')),
    content: TEXT,
  },
  'text',
  'kind',
)

/** The fields that commands and runs both have. */
export const RESULT_FIELDS = {
  output: TEXT,
  wall_time_seconds: NUMBER,
  job_id: TEXT,
  exit_code: INTEGER,
  signal: TEXT,
  prompt: TEXT,
  question: QUESTION,
  answers_given: listOf(object({ question: TEXT, answer: TEXT }, 'question', 'answer')),
  screen: TEXT,
  highlights: HIGHLIGHTS,
  /** A full screen as the text shows it. */
  screen_text: TEXT,
  hint: TEXT,
  truncated: FLAG,
  spill_path: TEXT,
  tty: FLAG,
  sandbox: SANDBOX,
  user: oneOf('answered', 'declined', 'unreachable'),
}
