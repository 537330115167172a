import type { Terminal as Xterm } from '@xterm/headless'
import type { Clock } from './clock.js'
import type { Edit, OpenFile } from './editor/open-file.js'
import type { Encoding } from './encoding.js'
import type { Lines } from './lines.js'
import type { Click } from './mouse.js'
import type { Piece } from './pieces.js'
import type { PromptLine } from './prompt-line.js'
import type { Grid } from './screen/grid.js'
import type { Secrets } from './secrets.js'
import type { ShownOutput } from './shown-output.js'
import type { Size } from './size.js'
import type { Transcript } from './transcript.js'
import type { Exit, InputWait, LineModes } from './transport.js'

export type { Size }

export type Input =
  /**
   * Text as a person types it. Each newline is Enter, sent on its own once the text before it has been taken.
   * With `literalTabs`, a line editor that takes pastes gets a tab as text, not as the key that completes.
   */
  | { kind: 'text'; text: string; secret?: boolean; literalTabs?: boolean }
  /** Text in one piece, bracketed where the program enabled that. */
  | { kind: 'paste'; text: string; secret?: boolean }
  /** Named keys: `Enter`, `Down`, `Ctrl+C`, `F5`, `Down*7`. With `click`, they are that click's press and release. */
  | { kind: 'keys'; keys: readonly string[]; click?: Click }
  /** Bytes from a person's own keyboard, passed on at once. */
  | { kind: 'raw'; text: string; byPerson?: boolean }
  /** `text` is the message that hands the edit to the editor's stand-in. */
  | { kind: 'edit'; text: string; edit: Edit }
  | { kind: 'signal'; signal: NodeJS.Signals }

export interface InputOptions {
  /** Pause between characters. */
  delayMs?: number | undefined
  /** How long the very first line, or one that follows another, waits for the program to listen. Half a second by default. */
  patienceMs?: number | undefined
  /** Asked before each line, once the program listens for it, and again after a hold; false drops the rest. */
  mayGoOn?: (() => boolean | Promise<boolean>) | undefined
  /** Asked before each write; true drops what has not been typed yet. */
  cancelled?: (() => boolean) | undefined
  /** Asked before each write. Nothing is typed until the promise that it returns, if any, has resolved. */
  held?: (() => Promise<void> | undefined) | undefined
  /** Notes the open question. If that takes the text without an Enter, the Enter must not answer the next one. */
  mark?: (() => QuestionMark) | undefined
  /** The program took this text as its whole answer, so the rest of the line and its Enter were not sent. */
  onEnterHeld?: ((typed: string) => void) | undefined
}

/** What a typist needs to know about the question that it began to type at. */
export interface QuestionMark {
  /** It may take text without an Enter. An editor never does. */
  readonly mayTakeText: boolean
  /** The program has left it, with nothing typed meanwhile. */
  readonly movedOn: boolean
  /** The program, now that it has reacted, shows that it took `typed` as its whole answer. */
  took(typed: string, echoed: boolean): boolean
}

/** Whether a program has stopped writing, and whether it waits for input. */
export interface Readiness {
  /** Since the last input, or the last output that showed something new. */
  quietMs: number
  /** The program has stopped writing, and has had time to react to the last input. */
  settled: boolean
  /** Set when it seems to wait for input. `weak` already includes quiet and a last line that looks like a prompt. */
  sign: 'strong' | 'weak' | undefined
  /** What the operating system alone says. */
  wait: InputWait
  /** It goes on drawing, but its text stays the same. Beside a question, that counts as quiet. */
  spinning: boolean
  /** It listens, and the cursor has stayed at one prompt, whatever goes on being drawn around that. */
  steadyPrompt: boolean
  /** How long the quiet will last if nothing is typed, where the system shows that. Otherwise 0. */
  silentMs: number
  /** A relay such as sudo listens, but the program behind it is still at work. */
  runsBehindRelay: boolean
  /** The name of a program that the system has stopped, so that nothing will happen. */
  stopped?: string | undefined
}

export interface ScreenView {
  /** Rows without trailing blanks, and without empty rows at the end. */
  text: string
  /** `text` with secrets masked, also those that begin above the top row. */
  masked: string
}

/** Only `ScreenView.masked` is masked here: whoever shows text passes it through `secrets` first. */
export interface TerminalEvents {
  /** Decoded output with its escapes, never cut inside a character or a sequence. */
  raw: (text: string) => void
  /** The same output, understood, and with the echo left in. Feed it to a `Rendering`. */
  pieces: (pieces: readonly Piece[]) => void
  /** The transcript grew, or the program ended. */
  change: () => void
  /** Fires with growing gaps while there is no output. It costs a probe, so listen only while waiting. */
  quiet: (readiness: Readiness) => void
  /** An input's turn has come, and none of it has been written yet. */
  input: (input: Input) => void
  /** Bytes of an input are about to go out. The terminal is still as whoever types them saw it. */
  beforeWrite: (text: string) => void
  /** Bytes of an input went to the program. Replies to terminal queries are not included. */
  write: (text: string) => void
  /** The line discipline's flags were read. */
  modes: (modes: LineModes | undefined) => void
  resize: (size: Size) => void
  /** `close` was called on a live program, so the exit that follows is our doing. */
  closing: () => void
  exit: (exit: Exit) => void
}

/** A program as the engine and the tools see it. */
export interface Terminal {
  readonly pid: number | undefined
  readonly tty: boolean
  readonly size: Size
  readonly clock: Clock
  readonly secrets: Secrets
  readonly encoding: Encoding
  /** The plain text that patterns see, without the echo of what was typed. */
  readonly transcript: Transcript
  /** Where that text was drawn. */
  readonly lines: Lines
  /** The output for whoever shows or stores it. It lacks what may be a secret that is not known yet. */
  readonly shown: ShownOutput
  /** Set once the program has ended and all its output is in. */
  readonly exit: Exit | undefined
  /** Set if an error of our own has closed the terminal: the reason, as a clause. */
  readonly failure: string | undefined
  /** Runs a callback that nothing awaits. If it throws, this terminal fails, and not the process. */
  contain(action: () => void): void
  /** Whether a program has the alternate screen up, or paints all over the main one. */
  readonly fullScreen: boolean
  /** Programs that draw a menu or a field of their own hide it. */
  readonly cursorHidden: boolean
  /** The file that the editor's stand-in waits with. */
  readonly openFile: OpenFile | undefined
  /** The program has asked to hear of clicks and the wheel. */
  readonly takesMouse: boolean
  /** The number of writes and signals so far, and where the transcript ended at the last one. */
  readonly lastInput: { readonly count: number; readonly offset: number }
  /** Returns the function that stops listening. */
  on<Name extends keyof TerminalEvents>(name: Name, listener: TerminalEvents[Name]): () => void
  /**
   * Inputs are typed one after another, in the order of the calls. Resolves once the bytes are queued, or the program
   * has ended. Rejects with a `UsageError` for an unknown key or too much input.
   */
  input(input: Input, options?: InputOptions): Promise<void>
  /** Waits briefly for a password prompt to turn echo off, and says whether a secret may be typed now. */
  echoIsOff(): Promise<boolean>
  lineModes(): LineModes | undefined
  /** The program is blocked on reading a whole line, and all that it wrote is in. Cheaper than `readiness`. */
  readsLine(): boolean
  /** Output that has been read is not in the transcript yet, since it is being searched for an echo. */
  readonly transcriptLags: boolean
  /** For a program that waits: no question shows, and its output is held up in a pipe. */
  asksIntoPipe(): boolean
  /** Secrets are not masked in it. */
  promptLine(): PromptLine
  /** Sets the test of whether the screen shows a question. Without one, any full screen counts as one. */
  alsoAsksWhen(test: () => boolean): void
  /** Probes now. */
  readiness(): Readiness
  /** The line that the cursor is on, or the last one with text when that is empty. */
  prompt(): string
  screen(): ScreenView
  /** Masks text that was read from the screen, where a part of a secret may have been drawn over or cut off. */
  maskShown(text: string): string
  /** The screen cell by cell, with colours and the cursor. */
  grid(): Grid
  /** The emulator behind the screen, brought up to date. It is only for reading, and nothing in it is masked. */
  xterm(): Xterm
  resize(size: Size): void
  /** Ends all that the program started but daemons, and waits for them. A program that ended by itself needs no close. */
  close(): Promise<void>
}

/** How to type to a program that is not used to a terminal's ways. */
export interface InputFormat {
  /** What Enter sends. A terminal's is `cr`. */
  enter?: 'cr' | 'lf' | 'crlf' | undefined
  /** Leaves the echo of what was typed in the text that patterns and captures see. */
  echo?: 'keep' | undefined
}

/** A process to start. */
export interface Launch extends InputFormat {
  argv: readonly string[]
  cwd: string
  /** The whole environment. What it has inherited about our own terminal, such as `TERM`, is replaced or left out. */
  env: Readonly<Record<string, string | undefined>>
  /** Names in `env` that were set on purpose, and so stay even where ours have the same value. */
  chosen?: readonly string[]
  size: Size
  tty: boolean
  /** Of the program's input and output. UTF-8 by default. */
  encoding?: string | undefined
  /** `cr` where the lines of its output end in CR alone. */
  newline?: 'cr' | undefined
}
