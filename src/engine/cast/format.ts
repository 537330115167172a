import type { Exit, InputWait, LineModes } from '../../terminal/transport.js'
import type { Size } from '../../terminal/types.js'
import type { Resumption, RunResult } from '../run/types.js'

/** Raise it when a marker changes its meaning, and keep reading the old one. A new marker needs no new version. */
export const CAST_FORMAT = 1

/** Each becomes an asciicast marker, labelled with its name, a space and its value as JSON. */
export interface Markers {
  format: number
  nonce: string
  /** The program's, if it is not UTF-8. The recording itself is always UTF-8. */
  encoding: string
  /** The secret parameters that had a value. */
  secrets: string[]
  /** The secret parameters whose values are in the next input. Several, if they were equal. */
  typing: string[]
  waiting: InputWait
  echo: LineModes
  signal: string
  /** The next input came from a person's keyboard. */
  keyboard: true
  resume: Resumption
  /** The program was told to end; it did not choose to. */
  close: true
  exit: Exit
  status: RunResult['status']
}

export type Marker = { [Name in keyof Markers]: { kind: Name; value: Markers[Name] } }[keyof Markers]

export type CastEvent = (Marker | { kind: 'output' | 'input'; value: string } | { kind: 'resize'; value: Size }) & {
  ms: number
  /** In the file. */
  line: number
}

/** An event as the file holds it. The code is `o` for output, `i` for input, `r` for a resize and `m` for a marker. */
export type CastLine = [seconds: number, code: string, data: string]

export interface Cast {
  file: string
  size: Size
  /** Another tool made it, so its secrets are not masked. */
  foreign: boolean
  events: readonly CastEvent[]
}

/** asciinema records what is typed only on request. Without it, a replay can check the waits alone. */
export function lacksInput({ foreign, events }: Cast): boolean {
  return foreign && !events.some(({ kind }) => kind === 'input')
}

export function findMarker<Name extends keyof Markers>({ events }: Cast, name: Name): Markers[Name] | undefined {
  return events.find(({ kind }) => kind === name)?.value as Markers[Name] | undefined
}
