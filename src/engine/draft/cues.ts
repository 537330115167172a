import { movesSelection } from './keystrokes.js'
import { atCommandPrompt, isMenu } from './prompt-kinds.js'
import {
  escapeRegex,
  isQuestion,
  promptPattern,
  type StablePattern,
  stableFragments,
  stablePattern,
  wholePattern,
} from './stable-text.js'
import type { Act, Exchange, FormField, OpenQuestion, Snapshot } from './types.js'

const ENTRIES_AWAITED = 4

/** What a step waits for before it types. */
export interface Cue {
  pattern: StablePattern
  in: 'prompt' | 'stream' | 'screen' | 'selection' | 'question'
  /** The line that the pattern was made from. */
  line: string
  /** What tells this question from others in the same words, such as a file's name. */
  subject?: string | undefined
}

/** What to wait for before an exchange's input. `before` is the snapshot of the exchange before it that had one. */
export function chooseCue(
  { snapshot, act }: Partial<Pick<Exchange, 'snapshot' | 'act'>>,
  before: Snapshot | undefined,
  known: readonly string[],
): Cue | undefined {
  if (act?.kind === 'edit') return editCue(act.file)
  // A click on a text waits for that text itself.
  if (!snapshot || (act?.kind === 'click' && 'text' in act.target)) return undefined
  const { screen, prompt, lines, field, question: open } = snapshot
  if (open && act && isAnsweredByMeaning(snapshot, act)) return questionCue(open, known)
  const waitIn = (place: Cue['in'], line: string | undefined): Cue | undefined => {
    const pattern = line === undefined ? undefined : (place === 'prompt' ? promptPattern : stablePattern)(line, known)
    return pattern && { pattern, in: place, line: line ?? '' }
  }
  if (field && (act?.kind === 'secret' || (act?.kind === 'text' && act.text.length > 1))) {
    // A form that has just been drawn has no field before this one.
    return screen ? waitIn('prompt', field.label) : fieldCue(field, before?.field)
  }
  const inMenu = act?.kind === 'keys' && act.keys.some(movesSelection) && !/[>$#%]\s*$/.test(prompt)
  if (screen && (screen.full || inMenu || before?.screen)) {
    const fresh = newLines(screen.text.split('\n'), before, known)
    const cue = waitIn('screen', fresh.find(isQuestion) ?? fresh[0])
    if (screen.full) return cue ?? (before?.screen?.full ? undefined : lastRowCue(screen.text))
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

/** Whether a step gives this act as `answer`, `select` or `check`. A plain prompt needs no more than `send`. */
function isAnsweredByMeaning(snapshot: Snapshot, act: Act): boolean {
  const { question, screen, prompt } = snapshot
  if (act.kind === 'select' || act.kind === 'check' || act.kind === 'confirm') return true
  if ((act.kind !== 'text' && act.kind !== 'secret') || !act.enter) return false
  if (!question || isMenu(question) || atCommandPrompt(snapshot)) return false
  const [words] = stableFragments(question.text)
  return words !== undefined && (!!screen?.full || !!question.field || !prompt.trimStart().startsWith(question.text))
}

/** The file's folder is another on each run. */
function editCue(file: string | undefined): Cue {
  const regex = String.raw`^Edit .*[\\/]${file ? `${escapeRegex(file)}$` : ''}`
  return { pattern: { regex }, in: 'question', line: `Edit ${file ?? 'the file'}` }
}

function questionCue({ text, options, buttons }: OpenQuestion, known: readonly string[]): Cue | undefined {
  const pattern = wholePattern(text, known)
  if (pattern) return { pattern, in: 'question', line: text }
  // A menu without a heading is known by any one of its entries, since some may be gone next time.
  const entries = (buttons ?? options ?? []).filter((entry) => entry.length > 1).slice(0, ENTRIES_AWAITED)
  return entries.length > 0
    ? { pattern: { regex: entries.map(escapeRegex).join('|') }, in: 'screen', line: '' }
    : undefined
}

/** Keys lead from one field of a form to the next, so the two have to be as many rows apart as they were. */
function fieldCue(field: FormField, previous: FormField | undefined): Cue {
  const [upper, lower] = previous && previous.row > field.row ? [field, previous] : [previous, field]
  const above = upper ? `${escapeRegex(upper.label)}.*${'\\n.*'.repeat(lower.row - upper.row)}` : ''
  return { pattern: { regex: above + escapeRegex(lower.label) }, in: 'screen', line: field.label }
}

/** A first screen without stable words, as a pager's or an editor's may be, is known by its status line. */
function lastRowCue(screen: string): Cue | undefined {
  const [words = ''] = (screen.split('\n').at(-1) ?? '').trim().split(/ {2}/)
  const regex = `^ *${escapeRegex(words).replace(/\d+/g, '\\d+')}`
  return words ? { pattern: { regex }, in: 'screen', line: '' } : undefined
}

/** Lines with stable words that were not shown before, and so prove that the program has moved on. */
function newLines(lines: readonly string[], before: Snapshot | undefined, known: readonly string[]): string[] {
  const seen = before ? (before.screen?.text ?? [...before.lines, before.prompt].join('\n')) : ''
  return lines.filter((line) => stableFragments(line, known).some((words) => words.length > 1 && !seen.includes(words)))
}

function isFrame(line: string): boolean {
  return /^[\s\u2500-\u259f]*$/.test(line)
}
