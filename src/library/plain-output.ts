import { Rendering } from '../terminal/rendering.js'
import type { Terminal } from '../terminal/types.js'
import { maskedWriter } from './masked-writer.js'

/**
 * Passes on what a person would be left looking at, masked and without escapes. Returns the function that ends it.
 * Text that could still be redrawn is passed on after `quietMs` without output, so that a log shows where a run waits.
 */
export function streamPlainOutput(terminal: Terminal, emit: (text: string) => void, quietMs: number): () => void {
  const writer = maskedWriter(terminal.secrets, emit)
  const rendering = new Rendering(terminal.size, writer.write)
  const quiet = setTimeout(() => rendering.flush(), quietMs).unref()
  const stopListening = terminal.shown.on('pieces', (pieces) => {
    rendering.write(pieces)
    quiet.refresh()
  })
  return () => {
    stopListening()
    clearTimeout(quiet)
    rendering.end()
    writer.end()
  }
}
