// What the server and the browser say to each other. Secrets are masked in all that the server sends.

export type Tone = 'busy' | 'waiting' | 'good' | 'bad' | 'plain'

/** A terminal as the list has it. Times are in milliseconds since 1970. */
export interface TerminalState {
  /** Names it on the page, also while the agent has no `job_id` for it yet. */
  key: string
  jobId?: string | undefined
  /** For the program of a `run` step: the key of the terminal that the whole run belongs to. */
  outer?: string | undefined
  /** False for a recipe that only runs others. */
  hasProgram: boolean
  /** The recipe or the kept shell. A plain command has none. */
  title?: string | undefined
  /** A long one has lost its middle. */
  command: string
  /** What its recipe was given, shortened in the same way. */
  params?: string | undefined
  /** The sandbox mode, if it is wider than the chat's own. */
  widerAccess?: string | undefined
  tone: Tone
  /** A few words, such as "Program exited with code 2". */
  status: string
  /** Why its recipe paused or failed. */
  problem?: string | undefined
  live: boolean
  startedAt: number
  endedAt?: number | undefined
  /** Where its recipe stands. */
  step?: string | undefined
  question?: { text: string; options?: readonly string[] | undefined; focus?: string | undefined } | undefined
  personHasKeyboard: boolean
  request?:
    | { id: string; program?: string | undefined; prompt: string; reason: string; from: 'agent' | 'recipe' }
    | undefined
}

/** One line of a timeline. */
export interface TimelineEvent {
  at: number
  /** Who did what, such as "The agent answered". */
  title: string
  question?: string | undefined
  /** The answer, the input or the command. */
  typed?: string | undefined
  /** A recipe's message, or how a command ended. */
  note?: string | undefined
  tone?: Tone | undefined
}

/** What is sent only for the terminal that the page shows. */
export interface TerminalDetails {
  key: string
  command: string
  params?: string | undefined
  directory: string
  /** A terminal that its caller has freed has only its output left. */
  hasScreen: boolean
  timeline: TimelineEvent[]
  /** How many earlier events the timeline has let go. */
  droppedEvents: number
  /** Changes when there is more output to fetch. */
  outputVersion: number
  /** Changes when a secret has been learnt, so that output fetched before may show it. */
  maskVersion: number
}

/** A stretch of output, between two offsets in bytes. */
export interface OutputPart {
  from: number
  to: number
  text: string
  /** The bytes just before `from` that are no longer kept. */
  dropped: number
  /** Whether anything before `from` is still kept. */
  hasEarlier: boolean
  /** What follows the last part, and may still be redrawn. */
  unfinished?: string | undefined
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
  /** `active` is the key of the one that an agent used last. */
  terminals: { list: TerminalState[]; active: string }
  details: TerminalDetails
  frame: Frame
  /** The stream ends on purpose, to leave the browser a connection. It comes back by itself. */
  pause: true
}

export interface ShellsState {
  shells: { name: string; path: string; version?: string | undefined; unusable?: string | undefined; inUse: boolean }[]
  verdict: string
}

export type TerminalAction =
  | { action: 'take' | 'hand-back' | 'end' }
  | { action: 'type' | 'paste'; text: string }
  | { action: 'answer'; request: string; text: string }
  | { action: 'decline'; request: string }
