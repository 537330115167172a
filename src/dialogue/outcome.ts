import type { Question } from './types.js'

export type Outcome = { done: true } | Refusal

/** Why an answer was not confirmed. Secrets are masked in it. */
export interface Refusal {
  done: false
  /**
   * - `no_option`: the answer names no option, or two.
   * - `no_question`: the program waits, and nothing on its screen can be read as a question.
   * - `not_taken`: the screen did not show the answer after the keys that should have given it.
   * - `no_entry`: the entries of `answers` leave a doubt about this question.
   * - `echo_on`: a secret would have been shown.
   */
  reason: 'no_option' | 'no_question' | 'not_taken' | 'no_entry' | 'echo_on' | 'exited' | 'timeout'
  message: string
  /** All that were seen, also by scrolling. */
  options?: string[]
  question?: Question
  /** The program may have taken the answer all the same. */
  spent?: true
}

/** Ends an attempt from any depth. The acts turn it into a `Refusal`. */
export class Refused extends Error {
  constructor(
    readonly reason: Refusal['reason'],
    message: string,
    readonly options?: readonly string[],
  ) {
    super(message)
  }
}

/** The program may have taken what was typed as its answer, so that answer must not be given again. */
export class MaybeTaken extends Refused {
  constructor(message: string) {
    super('not_taken', message)
  }
}

export const MAY_HOLD_REFUSED =
  'the field shows nothing, and may still hold what it refused. Clear it with Backspace or Ctrl+U, or start the program again'

export interface ActOptions {
  /** Nothing is typed once it has fired, and the act rejects with its reason. */
  signal?: AbortSignal | undefined
  /** By the terminal's clock. After it, no more keys are pressed to reach an option. */
  deadline?: number | undefined
  secret?: boolean | undefined
  /** A secret may be typed while the terminal would show it. */
  visible?: boolean | undefined
  /** Pause between keys. */
  delayMs?: number | undefined
  /** Awaited before each write, where it gives a promise. */
  held?: (() => Promise<void> | undefined) | undefined
  /** The labels to tick in place of the answer, if the question turns out to have check boxes. */
  ticks?: readonly string[] | undefined
}

export const ENTER_HELD = 'The program took the text without waiting for Enter and went on, so that Enter was not sent.'
