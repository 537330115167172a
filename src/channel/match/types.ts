import type { Finder, Found } from './regex.js'

export interface TextTarget {
  kind: 'stream' | 'prompt'
  finder: Finder
}

export interface ScreenTarget {
  kind: 'screen' | 'selection' | 'question'
  finder: Finder
  gone: boolean
  /** The `screen` of its last match. It does not match the same one again. */
  matchedScreen: string | undefined
  /** Shared by the entries of one table of answers. Among those, the longest match in the question wins. */
  table?: object
}

/** A program that a signal has ended matches only by `signals`, also where any code will do. */
export interface ExitTarget {
  kind: 'exit'
  codes: readonly number[] | 'any'
  signals?: readonly string[] | undefined
}

/** A pattern with its values filled in. */
export type Target = TextTarget | ScreenTarget | ExitTarget | { kind: 'idle'; ms: number }

/** Offsets are the transcript's. What is not a text match starts and ends at the transcript's end. */
export interface Match extends Found {
  target: Target
  /** Its place among the targets. */
  index: number
  /** For a screen match: the screen and the count of inputs, as one value. */
  screen?: string
}

export interface TextMatch extends Match {
  target: TextTarget
}
