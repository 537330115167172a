// What a command and a holder say to each other. A connection begins with the keys, and then carries one request.
import type { ToolName } from '../../sessions/host.js'
import type { Size } from '../../terminal/types.js'

/** Goes to a new holder over its IPC channel. */
export interface Birth {
  /** Without one, the holder makes a name from `program`. */
  name: string | undefined
  program: string
  version: string
  env: NodeJS.ProcessEnv
}

export interface ToolCall {
  type: 'call'
  tool: ToolName
  /** Without `job_id`, which the holder adds. */
  args: Record<string, unknown>
  /** The call starts the holder's program, and so has no `job_id`. */
  starts?: boolean
  /** The call has input for the program. */
  types?: boolean
  /** As in a tool's `Call`. */
  patient?: boolean
  /** The command will attach its caller if the program asks something. */
  handsOver?: boolean
  /** For `exec_command`, which then runs no shell. */
  argv?: readonly string[]
  /** The value of each variable that `args` names as a secret. */
  secrets?: Record<string, string>
  /** The caller's folder, where it is needed to find or save a recipe. */
  cwd?: string
}

export interface Attach {
  type: 'attach'
  size: Size | undefined
  escape: string | undefined
  /** The caller has just printed a result, and what the person goes on to see counts as read. */
  handOver: boolean
}

/** `describe`, `close`, `release` and their replies are the same in every version. */
export type Request =
  | ToolCall
  | Attach
  | { type: 'describe' }
  | { type: 'close' }
  /** Asks a holder whose program has ended, and has been read, to give up its name. */
  | { type: 'release' }
  | { type: 'link' }
  | { type: 'screenshot'; format: 'png' | 'svg' }

export interface Reply {
  text: string
  /** For `--json`. */
  fields: Record<string, unknown>
  exitCode: number
}

export interface Refusal {
  error: string
  /** The caller's mistake, as against a failure. */
  usage: boolean
}

/** Follows a reply once it is on the caller's standard output. */
export interface Receipt {
  delivered: true
}

/** These flow between an `attach` and its reply. */
export type FromPerson = { keys: string } | { size: Size }
export interface Drawing {
  draw: string
}
