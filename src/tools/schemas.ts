import type { ObjectSchema, Schema } from './types.js'

export const TEXT: Schema = { type: 'string' }
export const FLAG: Schema = { type: 'boolean' }
export const INTEGER: Schema = { type: 'integer' }

export const text = (description: string): Schema => ({ type: 'string', description })
export const flag = (description: string): Schema => ({ type: 'boolean', description })

export interface WaitArgs {
  yield_time_ms?: number
  max_output_tokens?: number
}

export const WAIT_ARGUMENTS = {
  yield_time_ms: { type: 'number', description: 'Longest wait; the program keeps running after it.' },
  max_output_tokens: { type: 'number', description: 'Page size.' },
} satisfies Record<keyof WaitArgs, Schema>

export const WAIT_FOR = text('Regex; return when the output matches.')
export const WORKDIR = text('Default: the workspace.')

export const ESCALATION_ARGUMENTS = {
  sandbox_permissions: {
    type: 'string',
    enum: ['workspace-write', 'danger-full-access'],
    description: 'Only to retry after a sandbox denial. The user is asked.',
  },
  justification: text('One sentence for the user; goes with sandbox_permissions.'),
} satisfies Record<string, Schema>

export function withoutEscalation(schema: ObjectSchema): ObjectSchema {
  const properties = Object.entries(schema.properties).filter(([name]) => !(name in ESCALATION_ARGUMENTS))
  return { ...schema, properties: Object.fromEntries(properties) }
}

export const SANDBOX: Schema = { type: 'object', properties: { mode: TEXT, enforcement: TEXT }, required: ['mode'] }

/** The fields that commands and runs both have. */
export const RESULT_FIELDS = {
  output: TEXT,
  wall_time_seconds: { type: 'number' },
  job_id: TEXT,
  exit_code: INTEGER,
  signal: TEXT,
  prompt: TEXT,
  screen: TEXT,
  hint: TEXT,
  truncated: FLAG,
  spill_path: TEXT,
  tty: FLAG,
  sandbox: SANDBOX,
} satisfies Record<string, Schema>
