import { readQuestion } from '../../dialogue/question.js'
import { UsageError } from '../../terminal/errors.js'
import type { Terminal } from '../../terminal/types.js'
import { findLiteral } from './literal.js'
import { compileRegex, type Finder } from './regex.js'
import type { ScreenTarget, TextTarget } from './types.js'

/** The recent output, in the forms in which a pattern might have been meant. Secrets in it are masked. */
export interface Seen {
  unread: string
  consumed: string
  prompt: string
  typed: string
  screen(): string
  question(): string
}

export interface Sought {
  kind: 'text' | 'regex'
  ignoreCase: boolean
  in: (TextTarget | ScreenTarget)['kind']
  text: string
  label: string
}

const REACH_CHARS = 8192
const LONGEST_QUOTE = 100
const LEAST_LIKENESS = 0.6

export function seenOn(terminal: Terminal, consumed: number): Seen {
  const { transcript, secrets } = terminal
  const from = Math.max(consumed, transcript.end - REACH_CHARS)
  const before = transcript.slice(from - Math.max(REACH_CHARS, secrets.reach), from)
  const unread = secrets.maskSoFar(before + transcript.slice(from), before.length)
  const echo = Array.from(transcript.pieces(from), ([piece]) =>
    typeof piece !== 'string' && piece.op === 'echo' ? piece.text : '',
  )
  return {
    unread,
    consumed: from === consumed ? secrets.mask(before + transcript.slice(from)) : '',
    prompt: unread.slice(unread.lastIndexOf('\n') + 1),
    typed: echo.join(''),
    question: () => readQuestion(terminal)?.text ?? '',
    screen: () => secrets.maskSoFar(terminal.screen().masked),
  }
}

/** Says which small change would have made the pattern match. */
export function explainMiss(sought: Sought, seen: Seen): string | undefined {
  const { kind, text, label, ignoreCase } = sought
  const onScreen = sought.in === 'screen' || sought.in === 'selection'
  const place = sought.in === 'prompt' ? seen.prompt : textFor(sought.in, seen)
  const exact = finderOf(kind, text, ignoreCase)
  if (exact?.find(place)) {
    if (sought.in === 'question') return `${label} has had its answer, and the program has not asked it anew.`
    if (sought.in === 'selection') return `${label}: it is on the screen, but not on the highlighted row.`
    return onScreen
      ? `${label} has matched this screen already, and needs input or a change.`
      : `${label} is there only as a question that has had its answer. If that was refused, wait for the complaint.`
  }
  const otherCase = textFound(finderOf(kind, text, true), place)
  if (otherCase) return `${label} differs only in letter case from ${show(otherCase)}. Use that, or ignore_case.`
  const otherSpacing = textFound(finderOf('regex', withAnySpacing(sought), true), place)
  if (otherSpacing) return `${label} differs only in spacing from ${show(otherSpacing)}.`
  const asRegex = kind === 'text' && textFound(finderOf('regex', text, ignoreCase), place)
  if (asRegex && /\\|\.[*+]|^\^|\$$|\|/.test(text)) return `${label} is literal text. As { regex: ... } it would match.`
  if (kind === 'regex' && place.includes(text)) return `${label} is a regex. As literal text it would match.`
  if (sought.in === 'prompt' && exact?.find(seen.unread)) return `${label}: it was printed, but not on the last line.`
  if (sought.in === 'question') {
    const open = place ? `the open question is ${show(place)}` : 'no question can be read there. Use in: screen'
    return exact?.find(seen.screen()) ? `${label}: it is on the screen, but ${open}.` : undefined
  }
  if (onScreen)
    return exact?.find(seen.unread) ? `${label}: it was printed, but is no longer on the screen.` : undefined
  if (exact?.find(seen.typed)) return `${label} is only in the echo of what was typed, which never matches.`
  if (exact?.find(seen.consumed)) return `${label} was printed earlier, and is already consumed by a match or input.`
  if (exact?.find(seen.screen())) return `${label} is on the screen, but was drawn in pieces. Use in: screen.`
  return undefined
}

/** Names the line that has most in common with a literal pattern. */
export function findLikeness({ kind, text, label, in: where }: Sought, seen: Seen): string | undefined {
  const wanted = kind === 'text' ? pairsOf(text) : []
  if (wanted.length < 3) return undefined
  let best = { line: '', likeness: LEAST_LIKENESS }
  for (const line of textFor(where, seen).split('\n')) {
    const pairs = new Set(pairsOf(line.slice(-2 * LONGEST_QUOTE)))
    const likeness = wanted.filter((pair) => pairs.has(pair)).length / wanted.length
    if (likeness >= best.likeness) best = { line, likeness }
  }
  return best.line ? `The nearest to ${label} is ${show(best.line.trim())}.` : undefined
}

function textFor(where: Sought['in'], seen: Seen): string {
  if (where === 'question') return seen.question()
  return where === 'screen' || where === 'selection' ? seen.screen() : seen.unread
}

function withAnySpacing({ kind, text }: Sought): string {
  if (kind === 'regex')
    return text
      .replace(/\\r/g, '')
      .replace(/ (?![*+?{])/g, '\\s*')
      .replace(/(?<!\\)\$$/, '\\s*$')
  return Array.from(text.replace(/\s/g, ''), (character) => `\\x{${character.codePointAt(0)?.toString(16)}}`).join(
    '\\s*',
  )
}

function finderOf(kind: Sought['kind'], text: string, ignoreCase: boolean): Finder | undefined {
  try {
    return kind === 'text' ? findLiteral(text, ignoreCase) : compileRegex(text, { ignoreCase })
  } catch (error) {
    // Literal text need not be a valid regex.
    if (error instanceof UsageError) return undefined
    throw error
  }
}

function textFound(finder: Finder | undefined, text: string): string | undefined {
  const found = finder?.find(text)
  return found && text.slice(found.start, found.end)
}

function pairsOf(text: string): string[] {
  const letters = text.toLowerCase().replace(/\s/g, '')
  return Array.from({ length: letters.length - 1 }, (_, index) => letters.slice(index, index + 2))
}

function show(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `…${text.slice(-LONGEST_QUOTE)}` : text)
}
