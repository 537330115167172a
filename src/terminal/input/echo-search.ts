import { FIELD_END, looksLikeCommandPrompt, MASKS, wordsOf } from '../text/prompts.js'
import { type Span, squeeze, unsqueeze } from '../text/squeeze.js'
import type { Run } from './held-output.js'

/** Text that was typed, and what is known about where its echo will be. */
export interface Typed {
  readonly text: string
  /** The terminal itself echoes, so the text is sure to come back as it is. */
  readonly byKernel: boolean
  /** The program was not listening, so its line editor will show the text when it gets to it. */
  readonly ahead: boolean
  /** The words of the question. A repaint puts them before the text again. */
  readonly question: string
  /** What was typed just before, with no Enter in between. A repaint of the field shows that too. */
  readonly earlier?: string | undefined
  /** The prompt that it was typed at, if one was seen. After any other, the same text is output. */
  readonly prompt?: string | undefined
  /** Enter has been sent, so the program's reply may have begun. */
  entered: boolean
  /** The whole text has been seen once. It may still be drawn again. */
  seen: boolean
}

export interface Echo {
  spans: Span[]
  /** All of the text is there, or masks stand for it. */
  found: 'whole' | 'masked' | 'part'
  /** How many of the typed characters are there, not counting blanks. */
  shown: number
  /** The run that has the last of it. */
  last: Run
}

/** A run's part in the echo: its span in the run's text, and how much of the typed text has been shown with it. */
type Part = { span: Span; shown: number; masked?: boolean }

// Text shorter than this turns up in ordinary output, so it is echo only in the likeliest places.
const DISTINCT_LENGTH = 8

const TOKEN = /[\p{L}\p{N}]+|\S/gu
const LONGEST_LEAD = 400

/** What the first `count` runs have shown of `typed`. A change of its `entered` or `seen` starts the search again. */
interface Progress extends Pick<Typed, 'entered' | 'seen'> {
  typed: Typed
  count: number
  spans: Span[]
  shown: number
  masked: boolean
  last?: Run
  rowStart?: Run
}

// Output is searched each time it grows, and an editor may repaint a long line for every key, so ended runs are read once.
const progressIn = new WeakMap<readonly Run[], Progress>()

/**
 * Follows the typed text through the output, run by run. Echo starts at the place of the typing, or after the question
 * drawn again. It may go on after a log line, and a field that scrolls shows any part of it.
 */
export function findEcho(runs: readonly Run[], typed: Typed): Echo | undefined {
  const needle = squeeze(typed.text)
  const { entered, seen } = typed
  let ended = progressIn.get(runs)
  if (ended?.typed !== typed || ended.entered !== entered || ended.seen !== seen) {
    ended = { typed, entered, seen, count: 0, spans: [], shown: seen ? needle.length : 0, masked: false }
    progressIn.set(runs, ended)
  }
  for (const run of runs.slice(ended.count)) if (run.end) advance(ended, run, needle)
  // Only the last run can be open. It may still grow, so what it shows goes into a copy.
  const open = runs[ended.count]
  const progress = { ...ended, spans: [...ended.spans] }
  if (open) advance(progress, open, needle)
  const { spans, last, shown, masked } = progress
  // A blank gets a mask too.
  const length = masked ? [...typed.text].length : needle.length
  return last && { spans, last, shown, found: shown >= length ? 'whole' : masked ? 'masked' : 'part' }
}

function advance(progress: Progress, run: Run, needle: string): void {
  const { typed, spans, shown } = progress
  progress.count++
  if (run.row !== progress.rowStart?.row) progress.rowStart = run
  const part = continuation(run, typed, needle, shown) ?? repaint(run, typed, needle, shown)
  // What is drawn after the echo and then gone back over is a hint, or a prompt on the right.
  const isHint = !typed.entered && progress.last?.row === run.row && run.end === 'move'
  if (!part && !isHint) return
  progress.shown = Math.max(shown, part?.shown ?? 0)
  progress.masked ||= part?.masked === true
  const [from, to] = part && run.end !== 'move' ? part.span : [part?.span[0] ?? 0, run.text.length]
  // All that a line editor draws on the row on the way to the text is echo too: the prompt again, earlier frames.
  const start = run.redrawn ? progress.rowStart.start : run.start + from
  while ((spans.at(-1)?.[1] ?? -1) > start) spans.pop()
  spans.push([start, run.start + to])
  progress.last = run
}

/** The run starts with the next characters of the typed text. */
function continuation(run: Run, typed: Typed, needle: string, shown: number): Part | undefined {
  const text = squeeze(run.text)
  if (!text || shown >= needle.length) return undefined
  const atPlace = run.first || run.redrawn || shown > 0
  let length = 0
  while (atPlace && length < text.length && text[length] === needle[shown + length]) length++
  if (length === 0) {
    if (typed.byKernel) return kernelEcho(run, typed, text, needle)
    const isMasks = atPlace && !run.redrawn && MASKS.test(text) && (run.first || !run.end)
    return isMasks ? { span: [0, run.text.length], shown: shown + text.length, masked: true } : undefined
  }
  const span = withTypedBlanks(run.text, unsqueeze(run.text, [0, length]), typed.text)
  const part = { span: shown > 0 ? ([0, span[1]] as const) : span, shown: shown + length }
  const rest = run.text.slice(span[1])
  if (length === text.length || !rest.replace(FIELD_END, '')) return part
  if (part.shown < needle.length) {
    // Cut by a log line. It counts only if the rest of it follows.
    const isCut = (run.first || length >= DISTINCT_LENGTH) && !/^[\p{L}\p{N}]/u.test(rest)
    return isCut ? part : typed.byKernel ? kernelEcho(run, typed, text, needle) : undefined
  }
  const startsReply = typed.entered || needle.length < DISTINCT_LENGTH || /^ ?[\p{L}\p{N}]/u.test(rest)
  if (typed.byKernel && typed.entered && needle.length < DISTINCT_LENGTH) return kernelEcho(run, typed, text, needle)
  return typed.byKernel || shown > 0 || run.end === 'move' || !startsReply ? part : undefined
}

/** The kernel echoes at once, so output that was already on its way may come first. */
function kernelEcho(run: Run, typed: Typed, text: string, needle: string): Part | undefined {
  const short = needle.length < DISTINCT_LENGTH
  const at = short && typed.entered ? (text.endsWith(needle) ? text.length - needle.length : -1) : text.indexOf(needle)
  if (at < 0) return undefined
  const span = unsqueeze(run.text, [at, at + needle.length])
  const joins = (offset: number) => offset > 0 && /^[\p{L}\p{N}]{2}/u.test(run.text.slice(offset - 1, offset + 1))
  if (short && (joins(span[0]) || joins(span[1]))) return undefined
  return { span: withTypedBlanks(run.text, span, typed.text), shown: needle.length }
}

/** The run is words of the question, if any, and then what a text field shows of the typed text. */
function repaint(run: Run, typed: Typed, needle: string, shown: number): Part | undefined {
  const { text } = run
  if (typed.entered && !run.redrawn && !run.first) return undefined
  for (const { index } of text.slice(0, LONGEST_LEAD).matchAll(TOKEN)) {
    const lead = wordsOf(text.slice(0, index))
    if (!` ${typed.question}`.includes(` ${lead}`)) break
    // On a new line, it counts as echo only if the whole question is drawn before it.
    if (!run.redrawn && !(run.first ? lead === '' && !typed.seen : index > 0 && lead === typed.question)) continue
    const part = inField(text.slice(index), run, typed, needle, shown)
    if (part) return { ...part, span: [run.first && !run.redrawn ? index : 0, text.length] }
  }
  return typed.entered || typed.seen ? undefined : lastWords(run, needle, shown)
}

function inField(text: string, run: Run, typed: Typed, needle: string, shown: number): Omit<Part, 'span'> | undefined {
  const whole = squeeze(text)
  let earlier = squeeze(typed.earlier ?? '')
  // Its start may have been the one-key answer to another question.
  while (!whole.startsWith(earlier)) earlier = earlier.slice(1)
  const own = earlier ? [whole.slice(earlier.length)] : []
  for (const field of [...own, whole].flatMap((each) => [each, each.replace(FIELD_END, '')])) {
    if (MASKS.test(field)) return { shown: field.length, masked: true }
    if (!field) continue
    const isSure = !typed.entered || field.length >= DISTINCT_LENGTH || field === needle || !run.atMargin
    const at = needle.lastIndexOf(field, field.length >= DISTINCT_LENGTH ? Infinity : shown)
    if (isSure && (at === 0 || (at > 0 && run.redrawn))) return { shown: at + field.length }
  }
  if (!run.redrawn || !whole.startsWith(needle)) return undefined
  const after = wordsOf(text.slice(unsqueeze(text, [0, needle.length])[1]))
  const isBeside = (run.end === 'move' && !typed.entered) || (after !== '' && typed.question.endsWith(after))
  return isBeside ? { shown: needle.length } : undefined
}

/** Before Enter, output that stops at the end of the typed text is its echo, though other text came first. */
function lastWords(run: Run, needle: string, shown: number): Part | undefined {
  const text = squeeze(run.text)
  let length = 0
  while (length < text.length && text[text.length - 1 - length] === needle[needle.length - 1 - length]) length++
  const rest = needle.length - shown
  const goesOn = shown > 0 && rest > 0 && length >= rest
  const isDistinct = length >= DISTINCT_LENGTH && (length === needle.length || length === text.length)
  if (run.end === 'newline' || !(goesOn || isDistinct || length === needle.length)) return undefined
  const span = unsqueeze(run.text, [text.length - (goesOn && !isDistinct ? rest : length), text.length])
  // A short text needs a prompt before it, one that was still on its way when the typing began.
  const lead = run.text.slice(0, span[0])
  const isPrompted = looksLikeCommandPrompt(lead) || (length > 2 && /[^\p{L}\p{N}\s] ?$/u.test(lead))
  return goesOn || isDistinct || isPrompted ? { span, shown: needle.length } : undefined
}

export function withTypedBlanks(text: string, [start, end]: Span, typed: string): Span {
  const isBlank = (character?: string): boolean => character === ' ' || character === '\t'
  let [from, to] = [start, end]
  // A prompt may end in a blank too, so take no more blanks than were typed.
  const indent = typed.slice(0, typed.search(/[^ \t]/))
  const most = (text.endsWith(indent, start) ? indent : indent.replaceAll('\t', ' '.repeat(8))).length
  while (start - from < most && isBlank(text[from - 1])) from--
  if (isBlank(typed.at(-1))) while (isBlank(text[to])) to++
  return [from, to]
}
