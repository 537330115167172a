import type { Exit } from '../terminal/transport.js'
import type { Launch } from '../terminal/types.js'

export const TOOL_NAMES = [
  'exec_command',
  'write_stdin',
  'run_recipe',
  'list_recipes',
  'manage_session',
  'draft_recipe',
] as const

export type ToolName = (typeof TOOL_NAMES)[number]

/** What each tool is called on this host. */
export type ToolNames = Readonly<Record<ToolName, string>>

export interface Escalation {
  sandbox_permissions?: string | undefined
  justification?: string | undefined
}

export interface SandboxReport {
  mode: string
  enforcement?: string | undefined
}

export interface Confinement {
  /** What to start in place of the program. */
  launch: Launch
  report: SandboxReport
  /** The person has approved more access than the caller has otherwise. */
  widened: boolean
  /** Called in the turn of the spawn. Throws if the policy has been narrowed since. */
  checkStillAllowed(): void
  /** Confines one more program under the same approval. */
  another(launch: Launch): Promise<Confinement>
  /** What to do next, when the output of a program that failed or stopped points at the sandbox. */
  explain(output: string, exit: Exit | undefined): string | undefined
}

/** Goes before the label of a terminal with wider access, so that every list shows it. */
export function accessMark(confinement: Confinement | undefined): string {
  return confinement?.widened ? `[${confinement.report.mode}] ` : ''
}

export interface Invitation {
  /** What is asked, by which command, and why. */
  message: string
  /** Aborts when the person is no longer needed. */
  signal: AbortSignal
}

/** `advice` tells the caller what to do about a person who cannot be reached. */
export type InvitationReply = 'invited' | 'declined' | { advice: string }

/** What a host provides for one caller. Every member has a default that suits a plain process. */
export interface Host {
  /** The default directory, and the home of `project/` recipes. */
  workspace?(): string
  /** The environment of children. Listed secrets are removed from it. */
  env?(): Readonly<Record<string, string | undefined>>
  /** Names that `env` leaves out, and that a profile may not add either. `*` stands for any text. */
  withheld?: readonly string[]
  /** The value of a listed secret. The environment is asked next. */
  resolveSecret?(name: string): Promise<string | undefined>
  /** Lists a terminal among the host's jobs. Undefined when the host will not take it. */
  startJob?(source: JobSource): Job | undefined
  /** An aborted call means that the person pressed Stop. On other hosts it may only be the client's timeout. */
  abortMeansStop?: boolean
  /** Asks the person to come to the live page. It never rejects. */
  invite?(invitation: Invitation): Promise<InvitationReply>
  /** What the caller can tell a person who has not found the page. */
  wayToPage?: string
  /** How long a call without `yield_time_ms` waits for the person. By default it waits until they answer. */
  waitForPersonMs?: number
  /**
   * Tells the caller of something that happened between calls, with the `question` that is open, if there is one.
   * Returns the function that takes it back.
   */
  notify?(text: string, question?: string): () => void
}

export interface JobSource {
  label: string
  /** Consumes the next page, for a host that pulls output. */
  read(): string
  /** Copies output from now on, for a host that has it pushed. */
  follow(append: (text: string) => void): void
  kill(): void
}

export interface Job {
  id: string
  finish(outcome: { status: 'completed' | 'killed' | 'failed'; detail: string }): void
}
