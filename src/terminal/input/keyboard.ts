import type { Clock } from '../clock.js'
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
  ended(): boolean
  quietMs(): number
  /** Output has come since the last write. */
  answered(): boolean
  lineModes(): LineModes | undefined
  begin(input: Input): void
  write(text: string): void
  signal(name: NodeJS.Signals): void
}
