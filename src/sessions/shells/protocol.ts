import { MARKER_CODE } from '../../terminal/text/sequences.js'
import type { Shell, ShellOptions } from './shell.js'

/**
 * How a kept shell is driven. The shell reads one line a command, which starts with the token, and reports with
 * `OSC 7770 ; TOKEN ; EVENT BEL`, which no view of the output shows. The events:
 * - `begin`, or `typed` for a line without the token: the command starts.
 * - a number: the command ended with this code. The first one says that the shell is ready.
 */
export interface ShellProtocol {
  argv(shell: Shell, token: string, options: ShellOptions): string[]
  /** Printable ASCII, so that no byte of a command means anything to the terminal. */
  encode(command: string, workdir: string | undefined): string
}

/**
 * Undoes what a killed program leaves on: the alternate screen, cursor keys, bracketed paste, a hidden cursor,
 * the line set. The empty marker comes first, so that what the command printed on that screen is kept as output.
 */
export const RESET_MODES = `\x1b]${MARKER_CODE};\x07\x1b[?1047l\x1b[?1l\x1b[?2004l\x1b[?25h\x1b(B`
