import { quote } from '../shell-quote.js'
import { thisSystem, WINDOWS } from './system.js'

/** A path as one word of a command line. On Windows, git's `sh` and `cmd` must both read it. */
export const quotedPath = (path: string): string => (WINDOWS ? `"${path.replaceAll('\\', '/')}"` : quote(path))

/** Runs a Node script. Programs take EDITOR for a command line, for words or for a path, and only a plain path is all three. */
export function commandLineFor(script: string): string {
  const runsAlone = !WINDOWS && /^[\w./@+-]+$/.test(script) && thisSystem.isProgram(script)
  return runsAlone ? script : `${quotedPath(process.execPath)} ${quotedPath(script)}`
}
