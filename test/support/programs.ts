import { findProgram } from '../../src/terminal/platform/index.js'

/** For `test.runIf`. Under CI a missing program is a failure, not a skip. */
export function needs(...programs) {
  const missing = programs.filter((name) => !findProgram(name, process.env, process.cwd()))
  if (missing.length > 0 && process.env.CI) throw new Error(`not installed: ${missing.join(', ')}`)
  return missing.length === 0
}
