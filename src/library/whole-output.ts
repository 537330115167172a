import { render } from '../terminal/rendering.js'
import type { Terminal } from '../terminal/types.js'

/** Keeps a terminal's output from its start. The function gives it, masked, or nothing once it is over the limit. */
export function keepWholeOutput(terminal: Terminal): () => string | undefined {
  const { transcript, secrets } = terminal
  transcript.hold(0)
  return () => {
    if (transcript.start > 0) return undefined
    const pieces = terminal.shown.pieces(0)
    // The program may be in the middle of printing a secret.
    const stream = secrets.stream()
    return stream.push(render(pieces, terminal.size)) + (terminal.exit ? stream.end() : stream.flush())
  }
}
