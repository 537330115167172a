import type { Clock } from '../clock.js'
import type { PromptLine } from '../prompt-line.js'
import type { Modes } from '../text/modes.js'
import type { LineModes, Transport } from '../transport.js'
import type { Input } from '../types.js'
import type { EchoFilter } from './echo-filter.js'

/** What a typist needs of its terminal. */
export interface Keyboard {
  readonly clock: Clock
  readonly transport: Transport
  readonly echo: EchoFilter
  readonly modes: Modes
  /** What Enter sends. */
  readonly enter: string
  ended(): boolean
  quietMs(): number
  /** Output has come since the last write. */
  answered(): boolean
  listening(): boolean
  lineModes(): LineModes | undefined
  promptLine(): PromptLine
  /** Nothing has been typed yet. */
  isUntouched(): boolean
  begin(input: Input): void
  /** With `enter`, that follows in the same write. */
  write(text: string, enter?: string): void
  signal(name: NodeJS.Signals): void
}
