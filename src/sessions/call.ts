import type { Launch } from '../terminal/types.js'
import type { Confinement, Escalation } from './host.js'
import type { Sessions } from './sessions.js'

export interface Call {
  /** The caller's terminals, and the only ones that it can reach. */
  sessions: Sessions
  signal?: AbortSignal | undefined
  /**
   * For a front end that may fail to deliver a result. It calls `markSeen` once it has, and until then the output stays
   * unread. By default a result counts as seen at once.
   */
  deferSeen?: ((markSeen: () => void) => void) | undefined
  /** For `exec_command`: a command that is already split into words, and is started without a shell. */
  argv?: readonly string[] | undefined
  /** Adds a PNG to this call's result. False if the caller cannot see pictures. */
  showImage?: ((png: Buffer) => boolean | Promise<boolean>) | undefined
  /** A pause in the output does not end the wait of `write_stdin`, just as if it had a `yield_time_ms`. */
  patient?: boolean | undefined
  /** If the program asks something, a person gets its keyboard next, so the result need not say how to answer. */
  handsOver?: boolean | undefined
  /** Hears of each step of a recipe while the call waits. */
  progress?: ((message: string) => void) | undefined
  /** The mode that a program would start under without asking. Absent where no sandbox applies. */
  sandboxMode?: string | undefined
  /** Absent where no sandbox applies. Throws rather than let a program start unconfined. The person is shown `what`. */
  confine?: ((launch: Launch, escalation: Escalation, what: string) => Promise<Confinement>) | undefined
}
