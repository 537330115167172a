/// <reference lib="esnext.disposable" preserve="true" />
import type { GivenAnswer, Question } from '../dialogue/types.js'
import type { RunResult } from '../engine/run/types.js'

/** How a paused run goes on. Besides `goto`, a reply has one of these at most. */
export interface PauseReply {
  /** Fills the recipe's `yield`, or answers the program's question. */
  answer?: string | undefined
  keys?: string | readonly string[] | undefined
  select?: string | undefined
  check?: string | readonly string[] | undefined
  goto?: string | undefined
}

/** `signal` aborts if the pause ends before the reply, which is then dropped. */
export type OnPause = (
  pause: RunResult,
  options: { signal: AbortSignal },
) => PauseReply | undefined | Promise<PauseReply | undefined>

/** As in a recipe, such as `'500ms'`, `'2m'` or `'none'`. A number is seconds. */
export type Duration = string | number

interface TextOptions {
  ignore_case?: boolean
  in?: 'stream' | 'prompt' | 'question' | 'screen' | 'selection'
  gone?: boolean
}

/** Literal text, a `RegExp`, or any pattern of a recipe. */
export type ExpectPattern =
  | string
  | RegExp
  | ({ text: string } & TextOptions)
  | ({ regex: string | RegExp } & TextOptions)
  | { exit: number | readonly number[] | 'any' }
  | { signal: string | readonly string[] }
  | { idle: Duration }

export interface WaitOptions {
  /** Default: that of `spawn`, else 30 seconds. */
  timeout?: Duration | undefined
  /** Gives up, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined
}

export interface ExpectOptions extends WaitOptions {
  /** Go on waiting while the program waits for input. */
  patient?: boolean | undefined
}

export interface TypeOptions extends WaitOptions {
  /** Typed only while echo is off, and masked from then on. */
  secret?: boolean | undefined
  /** Allows a secret to be typed while echo is on. */
  visible?: boolean | undefined
  /** The pause between characters. */
  delay?: Duration | undefined
}

export interface SpawnOptions extends ExpectOptions {
  /** Default: the process's directory. */
  cwd?: string | undefined
  /** The program's whole environment. Default: the process's. */
  env?: Readonly<Record<string, string | undefined>> | undefined
  rows?: number | undefined
  cols?: number | undefined
  encoding?: string | undefined
  enter?: 'cr' | 'lf' | 'crlf' | undefined
  newline?: 'lf' | 'cr' | undefined
  echo?: 'remove' | 'keep' | undefined
  /** Makes the program's editor a question, for `answer` or `replace`. */
  editor?: boolean | undefined
  /** Values to mask in all that the handle gives. */
  secrets?: readonly string[] | undefined
  /** Ends the program. */
  signal?: AbortSignal | undefined
  /** Hears the output as plain text, with secrets masked. */
  onOutput?: ((text: string) => void) | undefined
}

export interface Ending {
  exit_code?: number
  signal?: string
}

export interface ExpectResult extends Ending {
  /** Which of the patterns matched. */
  index: number
  /** The named groups of a regex. */
  groups: Record<string, string>
  /** The text that matched in the stream or at the prompt. */
  text: string
  /** The output between the last match and this one, without the echo of what was typed. */
  before: string
}

export interface AnswerEntry {
  /** Whole words of the question. */
  question: string
  answer?: string | number | boolean | readonly string[]
  check?: readonly string[]
  replace?: readonly { old: string; new: string }[]
  /** A value that is typed only while the terminal hides it, and is masked. */
  secret?: string
  repeat?: boolean
}

/** A live program on a terminal of its own. */
export interface Program extends AsyncDisposable {
  readonly pid: number | undefined
  /** Waits for a pattern, or for the first of several. Rejects with an `ExpectError`. */
  expect(patterns: ExpectPattern | readonly ExpectPattern[], options?: ExpectOptions): Promise<ExpectResult>
  /** Types the text, then Enter. */
  send(text?: string, options?: TypeOptions): Promise<void>
  type(text: string, options?: TypeOptions): Promise<void>
  paste(text: string, options?: TypeOptions): Promise<void>
  keys(...keys: (string | readonly string[])[]): Promise<void>
  /** Waits for a question, and answers it in the way that its kind needs. */
  answer(value: string | number | boolean | readonly string[], options?: TypeOptions): Promise<void>
  /** Answers questions in whatever order they come, until every entry is used or the program ends. */
  answers(entries: readonly AnswerEntry[], options?: WaitOptions & { defaults?: boolean }): Promise<GivenAnswer[]>
  select(label: string, options?: WaitOptions): Promise<void>
  check(labels: string | readonly string[], options?: WaitOptions): Promise<void>
  /** Waits until the screen shows the text in one place, and clicks it. */
  click(text: string, options?: WaitOptions): Promise<void>
  /** Rows and columns count from 1. */
  clickAt(row: number, col: number, options?: WaitOptions): Promise<void>
  /** Waits for the editor, and changes its file. Each `old` must be there exactly once. */
  replace(replacements: readonly { old: string; new: string }[], options?: WaitOptions): Promise<void>
  signal(name: string): Promise<void>
  resize(size: { rows?: number; cols?: number }): void
  /** The question on the screen now. */
  question(): Question | undefined
  screen(): string
  /** All that the program has printed, as plain text. Throws rather than give a part of it. */
  output(): string
  /** Ends the program and all that it started. */
  close(): Promise<Ending>
}
