import type { Exit } from '../../terminal/transport.js'
import type { Size } from '../../terminal/types.js'
import type { Recipe } from '../recipe/types.js'
import type { PauseReason, Resumption, Run, StepRef } from '../run/types.js'

/** What was started on a terminal. */
export interface Origin {
  /** As the user would start it: without a sandbox's wrapper. */
  argv: readonly string[]
  /** The command line, when `argv` only hands it to a shell. */
  command?: string | undefined
  cwd: string
}

/** What the program showed when somebody began to answer. */
export interface Snapshot {
  /** The last finished lines of the output since the input before. */
  lines: readonly string[]
  /** The unfinished line after them. */
  prompt: string
  /** Set for a full-screen program, and wherever keys were pressed. `selection` is set once it has settled. */
  screen?: { text: string; full: boolean; selection: string | undefined }
}

export type Act =
  | { kind: 'text'; text: string; enter: boolean }
  /** Equal secrets have the same `id`. `visible` says that the program showed it. */
  | { kind: 'secret'; id: number; enter: boolean; visible: boolean }
  | { kind: 'paste'; text: string }
  | { kind: 'keys'; keys: string[] }
  | { kind: 'signal'; signal: string }

/** A pause of a run, during which somebody helped. */
export interface Help {
  reason: PauseReason
  /** The run's position. */
  step: StepRef | undefined
  /** The step at which the run was told to go on. */
  goto?: string | undefined
}

export interface Exchange {
  /** Missing when the input was typed ahead. */
  snapshot: Snapshot | undefined
  act: Act
  /** False for a run's own input. */
  byHand: boolean
  help: Help | undefined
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

export interface Journal {
  /** Whether the latest run got help that a draft would add to its recipe. */
  readonly canRepair: boolean
  /** Call for each run on the terminal, before its first pause. */
  follow(run: Run, recipe: Recipe): void
  /** Call just before `run.resume`. */
  noteResume(resumption: Resumption): void
  /** A kept shell has begun another command: forgets all that came before. */
  restart(origin: Origin): void
  /** A kept shell's command is over. */
  end(exit: Exit): void
  history(): History
}
