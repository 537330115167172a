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
export interface Sight {
  /** The last line of the output since the input before. It ends in a newline when the program ended it. */
  prompt: string
  /** Set where lines cannot be trusted: a full-screen program, a redrawn form, a menu. */
  screen?: { text: string; selection: string }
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
  step: StepRef | undefined
  /** The step at which the run was told to go on. */
  goto?: string
}

export interface Exchange {
  /** Missing when the input was typed ahead. */
  sight: Sight | undefined
  act: Act
  help?: Help | undefined
}

/** What a journal holds. No secret is in it. */
export interface History {
  origin: Origin
  size: Size
  exchanges: readonly Exchange[]
  /** What the program shows now, while it lives. */
  last: Sight | undefined
  exit: Exit | undefined
  /** The recipe of the latest run. */
  recipe: Recipe | undefined
}

export interface Journal {
  /** Whether the latest run got help that a draft would add to its recipe. */
  readonly canRepair: boolean
  /** Call right after `startRun`, or from inside its `open`, once the run is at hand. */
  follow(run: Run, recipe: Recipe): void
  /** Call just before `run.resume`. */
  noteResume(resumption: Resumption): void
  /** A kept shell has begun another command: forgets all that came before. */
  restart(origin: Origin): void
  /** A kept shell's command is over. */
  end(exit: Exit): void
  /** Throws a `UsageError` when more happened than a journal keeps. */
  history(): History
}
