// What the server and the browser say to each other. Secrets are masked in all that the server sends.

export interface TerminalState {
  /** Names it on the page, also while the agent has no `job_id` for it yet. */
  key: string
  jobId?: string | undefined
  /** For the program of a `run` step: the key of the terminal that the whole run belongs to. */
  outer?: string | undefined
  /** False for a recipe that only runs others. */
  hasProgram: boolean
  label: string
  /** All of what was started, and where. */
  command: string
  directory: string
  /** The sandbox mode, if it is wider than the chat's own. */
  widerAccess?: string | undefined
  tone: 'busy' | 'waiting' | 'good' | 'bad'
  /** A few words, such as "Exited with code 2". */
  status: string
  live: boolean
  /** Where its recipe stands. */
  step?: string | undefined
  question?: { text: string; options?: readonly string[] | undefined; focus?: string | undefined } | undefined
  personHasKeyboard: boolean
  request?: { id: string; prompt: string; reason: string; from: 'agent' | 'recipe' } | undefined
}

/** A whole screen, so that a browser which is late or slow needs only the latest. */
export interface Frame {
  key: string
  rows: number
  cols: number
  /** What draws it on a terminal that has just been reset. */
  text: string
}

export interface PageEvents {
  terminals: TerminalState[]
  frame: Frame
}

export interface ShellsState {
  shells: { name: string; path: string; version?: string | undefined; unusable?: string | undefined; inUse: boolean }[]
  verdict: string
}

export type TerminalAction =
  | { action: 'take' | 'hand-back' | 'end' }
  | { action: 'type'; text: string }
  | { action: 'answer'; request: string; text: string }
  | { action: 'decline'; request: string }
