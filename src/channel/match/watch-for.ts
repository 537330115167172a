import type { Timer } from '../../terminal/clock.js'
import type { Terminal } from '../../terminal/types.js'
import type { Finder } from './regex.js'
import { SEARCH_DELAY_MS, StreamSearch } from './stream-search.js'

/** Calls `onMatch` once, when the plain text from offset `from` on has a match. Returns the function that stops it. */
export function watchFor(
  terminal: Terminal,
  finder: Finder,
  onMatch: () => void,
  from = terminal.transcript.end,
): () => void {
  const search = new StreamSearch(terminal.transcript, [finder], from)
  let timer: Timer | undefined
  const stopListening = terminal.on('change', () => {
    if (search.due || terminal.exit) look()
    else timer ??= terminal.clock.setTimeout(look, SEARCH_DELAY_MS)
  })

  function look(): void {
    timer?.cancel()
    timer = undefined
    if (!search.next()) return
    stopListening()
    onMatch()
  }

  look()
  return () => {
    stopListening()
    timer?.cancel()
  }
}
