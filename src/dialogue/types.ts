import type { Exit } from '../terminal/transport.js'
import type { Input, InputOptions, Readiness, Terminal } from '../terminal/types.js'

/** What a program asks. A field that the screen leaves in doubt is left out. */
export interface Question {
  /** Its words, without borders, marks or key help. */
  text: string
  kind: 'text' | 'password' | 'confirm' | 'select' | 'check' | 'form' | 'edit'
  /** The labels of a list that are in view. Columns are two spaces apart. */
  options?: string[]
  checked?: string[]
  /** The list shows that it scrolls. */
  more?: boolean
  buttons?: string[]
  /** The option or button that Enter would take. */
  focus?: string
  /** A form's fields, with what each holds. */
  fields?: { label: string; value: string }[]
  /** The file that an editor has open. */
  content?: string
}

/** A question and what it got. Secrets are masked, and whatever was typed at a password question is `***`. */
export interface GivenAnswer {
  question: string
  answer: string
}

/** What a dialogue needs of the program that it is held with. */
export interface Program {
  readonly terminal: Terminal
  /** Set once the program, or a kept shell's command, has ended. */
  readonly exit: Exit | undefined
  /** For a recorded program: the keys that it stands still for. `answer`, `select` and `check` then press those. */
  readonly recordedKeys?: (() => string | undefined) | undefined
  /** Resolves to false if it held a secret back because echo is on. */
  type(input: Input, options: InputOptions & { visible?: boolean | undefined }): Promise<boolean>
  /** Asks `isOver` at each quiet moment. */
  waitUntil(
    isOver: (readiness: Readiness) => boolean,
    limits: { signal?: AbortSignal | undefined; timeoutMs?: number | undefined },
  ): Promise<'quiet' | 'exit' | 'timeout'>
}
