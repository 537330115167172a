import type { ToolNames } from './host.js'

type Id = string | undefined

/**
 * How a caller does each thing that a result, an error or a notice may advise. Each is a phrase that follows "with", as
 * in "Answer with write_stdin". A front end whose callers have commands in place of tools gives its own.
 */
export interface Advice {
  /** `by` is the way that suits the open question. */
  type(id: Id, by?: 'select' | 'check' | 'answers' | 'form'): string
  /** Answers the question that has these words, in place of what its field holds. */
  replace(id: Id, question: string): string
  /** Goes on with the answers that an earlier call left unused. */
  reuse(id: Id): string
  /** Types the secret of this name. Without one, the caller is to choose. */
  secret(id: Id, name?: string): string
  askUser(id: Id): string
  /** Names an argument that saves calls. */
  shortCut(name: 'repeat' | 'defaults' | 'reuse_answers'): string
  read(id: Id): string
  wait(id: Id): string
  /** Looks at a terminal or its run, and types nothing. */
  look(id: Id): string
  /** Resumes a run, waits for it, or gets its result. */
  resume(id: Id, adding?: 'answer'): string
  draft(id: Id): string
  /** Writes a draft to its file. */
  save(): string
  close(id?: Id): string
  /** Runs a command and answers its questions. */
  start(): string
}

export function toolAdvice(names: ToolNames): Advice {
  return {
    type: (_, by) => `${names.write_stdin}${by ? ` (${by === 'form' ? 'answers' : by})` : ''}`,
    replace: () => `${names.write_stdin} (answers)`,
    reuse: () => `${names.write_stdin} (reuse_answers)`,
    secret: () => `${names.write_stdin} (secret)`,
    askUser: () => `${names.write_stdin} with ask_user`,
    shortCut: (name) => name,
    read: () => names.write_stdin,
    wait: () => `${names.write_stdin} (wait_for, yield_time_ms)`,
    look: () => 'job_id alone',
    resume: (id, adding) => `${names.run_recipe} with job_id ${id}${adding ? ` and ${adding}` : ''}`,
    draft: (id) => `${names.draft_recipe} with job_id ${id}`,
    save: () => 'save: NAME',
    close: () => names.manage_session,
    start: () => `${names.exec_command} with answers`,
  }
}
