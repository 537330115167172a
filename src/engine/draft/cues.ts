import { movesSelection } from './keystrokes.js'
import { isQuestion, promptPattern, type StablePattern, stableFragments, stablePattern } from './stable-text.js'
import type { Exchange, Snapshot } from './types.js'

export interface Cue {
  pattern: StablePattern
  in: 'prompt' | 'stream' | 'screen' | 'selection'
  /** The line that the pattern was made from. */
  line: string
}

/** What to wait for before an exchange's input. `before` is the snapshot of the exchange before it that had one. */
export function chooseCue(
  { snapshot, act }: Partial<Pick<Exchange, 'snapshot' | 'act'>>,
  before: Snapshot | undefined,
  known: readonly string[],
): Cue | undefined {
  if (!snapshot) return undefined
  const { screen, prompt, lines } = snapshot
  const waitIn = (place: Cue['in'], line: string | undefined): Cue | undefined => {
    const pattern = line === undefined ? undefined : (place === 'prompt' ? promptPattern : stablePattern)(line, known)
    return pattern && { pattern, in: place, line: line ?? '' }
  }
  const inMenu = act?.kind === 'keys' && act.keys.some(movesSelection) && !/[>$#%]\s*$/.test(prompt)
  if (screen && (screen.full || inMenu || before?.screen)) {
    const fresh = newLines(screen.text.split('\n'), before, known)
    const moved = before?.screen && screen.selection !== undefined && screen.selection !== before.screen.selection
    const sameMenu = moved && !fresh.some(isQuestion) && (fresh.length <= 2 || !screen.full)
    if (sameMenu) return waitIn('selection', screen.selection)
    if (screen.full) return waitIn('screen', fresh.find(isQuestion) ?? fresh[0])
    if (inMenu) {
      const question = fresh.findLast(isQuestion) ?? fresh.at(-1)
      if (question) return waitIn('screen', question)
    }
  }
  const atPrompt = isFrame(prompt) ? undefined : waitIn('prompt', prompt)
  if (atPrompt) return atPrompt
  const question = newLines(lines, before, known).findLast(isQuestion)
  return waitIn('stream', question ?? newLines(lines, undefined, known).at(-1))
}

/** Lines with lasting words that could not be read before, and so prove that the program has moved on. */
function newLines(lines: readonly string[], before: Snapshot | undefined, known: readonly string[]): string[] {
  const seen = before ? (before.screen?.text ?? [...before.lines, before.prompt].join('\n')) : ''
  return lines.filter((line) => stableFragments(line, known).some((words) => words.length > 1 && !seen.includes(words)))
}

function isFrame(line: string): boolean {
  return /^[\s\u2500-\u259f]*$/.test(line)
}
