import type { FailureCount, RunResult } from '../../engine/run/types.js'
import type { SandboxReport } from '../../sessions/host.js'
import type { UserOutcome } from '../../sessions/person.js'
import type { Progress } from '../../sessions/run-reader.js'
import { FLAG, INTEGER, object, RESULT_FIELDS, TEXT, TEXTS } from '../schemas.js'
import type { ObjectSchema } from '../types.js'

export interface RecipeResult extends RunResult {
  /** As the caller named it. */
  recipe?: string | undefined
  screen_text?: string
  job_id?: string | undefined
  /** Captures that the caller has from an earlier result, or gave as its answer. The text leaves them out. */
  known_captures?: string[] | undefined
  /** The question is the one that the caller has just answered. */
  repeated?: true | undefined
  /** Every step is done, and only the wait of `finish: exit` is left. */
  awaiting_exit?: true | undefined
  progress?: Progress | undefined
  failures?: FailureCount | undefined
  truncated?: true | undefined
  spill_path?: string | undefined
  tty?: false | undefined
  sandbox?: SandboxReport | undefined
  user?: UserOutcome | undefined
}

export const RECIPE_RESULT: ObjectSchema = {
  type: 'object',
  properties: {
    status: { type: 'string', enum: ['completed', 'running', 'yielded', 'failed'] },
    recipe: TEXT,
    reason: TEXT,
    message: TEXT,
    captures: { type: 'object' },
    masked: TEXTS,
    output_truncated: FLAG,
    awaiting_exit: FLAG,
    progress: object({ done: INTEGER, failed: INTEGER, total: INTEGER }, 'done', 'failed', 'total'),
    failures: object({ failed: INTEGER, total: INTEGER, items: TEXTS }, 'failed', 'total', 'items'),
    step: { type: 'object', properties: { id: TEXT, line: INTEGER, file: TEXT }, required: ['id', 'line'] },
    known_captures: TEXTS,
    repeated: FLAG,
    awaited: TEXTS,
    choices: TEXTS,
    ...RESULT_FIELDS,
  },
  required: ['status', 'captures', 'output', 'wall_time_seconds'],
}
