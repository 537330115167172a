import type { Channel } from '../../channel/channel.js'
import type { Position } from '../../channel/match/position.js'
import type { Terminal } from '../../terminal/types.js'
import type { Site } from './site.js'
import type { Stack } from './stack.js'
import type { PauseReason, StepRef } from './types.js'

/** One state of the machine. What `enter` starts ends in an event, and the edge of that name says where to go. */
export interface State {
  readonly name: string
  readonly site: Site
  readonly label: string
  readonly edges: Map<string, Edge>
  enter(visit: Visit, context: Context): void
  /** Makes a delayed transition: along the `timeout` edge, or else to `expire`. */
  timeout?: { ms(): number; expire(context: Context): void }
  /** It answers a match, so nothing may come between the two. */
  urgent?: boolean
}

export interface Edge {
  target?: State
  /** Undefined keeps it out of the chart. */
  label: string | undefined
  effect?: ((context: Context) => void) | undefined
}

/** One stay in a state. Once it is over, nothing that it is told has any effect. */
export interface Visit {
  readonly state: State
  readonly active: boolean
  /** Set when the run comes back to this state from a pause. */
  readonly resumed: Resumed | undefined
  emit(event: string): void
  jump(state: State): void
  /** Runs a callback that comes later, unless the visit is over. What it throws fails the run. */
  guard(work: () => void): void
  onLeave(cleanup: () => void): void
}

export interface Resumed {
  /** Somebody typed meanwhile. */
  manual: boolean
  /** The program has left the prompt at which the run paused. */
  movedOn: boolean
}

export interface Pause {
  reason: PauseReason
  message: string
  hint?: string | undefined
  /** Set for a `yield`. At any other pause, an answer is typed. */
  question?: { into: string | undefined; choices: string[] | undefined; keep(answer: string): void }
}

/** What a wait that is under way would say about itself. */
export interface Diagnosis {
  awaited: string[]
  looksAtScreen: boolean
  hint: string | undefined
}

/** What states share. */
export interface Context {
  readonly channel: Channel
  readonly terminal: Terminal
  readonly position: Position
  readonly stack: Stack
  readonly attended: boolean
  exitAccepted: boolean
  /** The first step that found the program gone when it came to type. */
  untyped: StepRef | undefined
  /** Characters in captures that pile up. */
  capturedChars: number
  /** The transcript's end when the caller last resumed without typing. A weak sign there is no news. */
  dismissedAt: number | undefined
  diagnose: (() => Diagnosis) | undefined
  announce(step: StepRef): void
  say(message: string): void
  advise(hint: string): void
  pause(pause: Pause): void
  complete(closes: boolean): void
}
