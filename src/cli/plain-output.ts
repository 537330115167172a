import type { Writable } from 'node:stream'
import { Rendering } from '../terminal/rendering.js'
import type { Terminal } from '../terminal/types.js'
import { maskedWriter } from './masked-writer.js'

/** Output that could still be redrawn is written after this much quiet, so that a log shows where a run waits. */
const QUIET_MS = 500

/** Writes what a person would be left looking at, masked and without escapes. Returns the function that ends it. */
export function streamPlainOutput(terminal: Terminal, destination: Writable): () => void {
  let midLine = false
  const writer = maskedWriter(terminal.secrets, (text) => {
    midLine = !text.endsWith('\n')
    destination.write(text)
  })
  const rendering = new Rendering(terminal.size, writer.write)
  const quiet = setTimeout(() => rendering.flush(), QUIET_MS).unref()
  const stopListening = terminal.on('pieces', (pieces) => {
    rendering.write(pieces)
    quiet.refresh()
  })
  return () => {
    stopListening()
    clearTimeout(quiet)
    rendering.flush()
    writer.end()
    if (midLine) destination.write('\n')
  }
}
