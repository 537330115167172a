import type { Question } from '../../dialogue/types.js'
import type { Edit } from '../../terminal/editor/open-file.js'
import type { Click } from '../../terminal/mouse.js'
import type { Exit } from '../../terminal/transport.js'
import type { Size } from '../../terminal/types.js'
import type { Recipe } from '../recipe/types.js'
import type { PauseReason, StepRef } from '../run/types.js'

/** What was started on a terminal. */
export interface Origin {
  /** As the user would start it: without a sandbox's wrapper. */
  argv: readonly string[]
  /** The command line, when `argv` only hands it to a shell. */
  command?: string | undefined
  cwd: string
}

/** The open question, with what it takes to tell how it was answered. */
export interface OpenQuestion extends Question {
  /** What is typed for each option of a numbered list. */
  numbers?: readonly string[] | undefined
  /** The current option and the current button. A dialog may have both. */
  row?: string | undefined
  button?: string | undefined
  /** The focus is on a button such as Cancel, which does not send the list or the field. */
  onOtherButton?: boolean | undefined
  /** The text in its field. */
  field?: string | undefined
}

/** What the program showed when somebody began to answer. */
export interface Snapshot {
  /** The last finished lines of the output since the input before. */
  lines: readonly string[]
  /** The unfinished line after them. */
  prompt: string
  /** Set for a full-screen program, and wherever keys were pressed. `selection` is set once it has settled. */
  screen?: { text: string; full: boolean; selection: string | undefined }
  question?: OpenQuestion | undefined
  /** The field of a form that the cursor is in. */
  field?: FormField | undefined
}

export interface FormField {
  label: string
  row: number
}

export type Act =
  | { kind: 'text'; text: string; enter: boolean }
  /** Equal secrets have the same `id`. `visible` says that the program showed it. */
  | { kind: 'secret'; id: number; enter: boolean; visible: boolean }
  | { kind: 'paste'; text: string }
  | { kind: 'keys'; keys: string[] }
  | { kind: 'click'; target: Click }
  | { kind: 'signal'; signal: string }
  // The next three stand for all the keys that answered a question. A label is missing when it could not be seen.
  /** A button may act on the current `row` of a list, which `moves` led to. */
  | { kind: 'select'; label: string | undefined; row?: string | undefined; moves?: string[] }
  | { kind: 'check'; labels: string[] | undefined }
  | { kind: 'confirm'; answer: string }
  /** `file` is a name that the next run will have too. `edit` is missing if it held a secret. */
  | { kind: 'edit'; file: string | undefined; by: 'answer' | 'replace'; edit: Edit | undefined }
  /** Nothing was typed, and the run was sent to another step. */
  | { kind: 'goto' }

/** A pause of a run, during which somebody helped. */
export interface Help {
  reason: PauseReason
  /** The run's position. */
  step: StepRef | undefined
  /** The step at which the run was told to go on. */
  goto?: string | undefined
}

/** One input, and what it answered. */
export interface Exchange {
  /** Missing when the input was typed ahead, and no prompt can be told to have taken it. */
  snapshot: Snapshot | undefined
  act: Act
  /** False for a run's own input. */
  byHand: boolean
  help: Help | undefined
  /** The form whose field this filled. It is one object for all of that form's exchanges. */
  form?: FilledForm | undefined
}

export interface FilledForm {
  labels: string[]
  sent: boolean
}

/** What a journal holds. No secret is in it. */
export interface History {
  origin: Origin
  size: Size
  exchanges: readonly Exchange[]
  /** More was typed than a journal keeps. */
  overflowed: boolean
  /** The longest that the program worked between an input and the prompt for the next, if that was long. */
  slowestMs: number
  /** What the program shows now, while it lives. */
  last: Snapshot | undefined
  exit: Exit | undefined
  /** The recipe of the latest run. */
  recipe: Recipe | undefined
}
