import { MAX_MATCH_CHARS } from '../../terminal/limits.js'
import type { Terminal } from '../../terminal/types.js'
import type { Target, TextMatch } from './types.js'

/** The matches in the cursor's line up to the cursor, if that was written after `consumed` and the last input. */
export function searchPrompt(terminal: Terminal, targets: readonly Target[], consumed: number): TextMatch[] {
  const { transcript, lastInput, lines } = terminal
  const base = Math.max(transcript.lineStart, lastInput.offset)
  const from = Math.max(lastInput.offset, consumed)
  if (from >= transcript.end || transcript.end - base > MAX_MATCH_CHARS) return []
  const plain = transcript.lastLineIsPlain
  const line = plain ? transcript.slice(base) : lines.view().prompt
  const matches: TextMatch[] = []
  for (const [index, target] of targets.entries()) {
    if (target.kind !== 'prompt' || !line || !target.finder.mayMatch(line)) continue
    const found = target.finder.find(line, plain ? Math.max(0, from - base) : 0)
    const start = found && (plain ? base + found.start : lines.promptStart(from, line.slice(0, found.start)))
    if (!found || start === undefined) continue
    const end = Math.min(transcript.end, start + found.end - found.start)
    matches.push({ target, index, start, end, groups: found.groups })
  }
  return matches
}
