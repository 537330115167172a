import type { Clock } from '../clock.js'
import type { Modes } from '../text/modes.js'
import type { LineModes, Transport } from '../transport.js'
import type { Input } from '../types.js'
import type { EchoFilter } from './echo-filter.js'
import type { Asked } from './open-question.js'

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
  asked(): Asked
  begin(input: Input): void
  /** With `enter`, that follows in the same write. */
  write(text: string, enter?: string): void
  signal(name: NodeJS.Signals): void
}
