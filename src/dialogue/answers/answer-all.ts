import { attemptAt, give, giveReplacements, refusalOf } from '../acts.js'
import type { Attempt, Widget } from '../looks/look.js'
import { type ActOptions, MaybeTaken, type Refusal, Refused } from '../outcome.js'
import { isCommandPrompt, isSameQuestion } from '../tracker/identity.js'
import { nextQuestion } from '../tracker/next-question.js'
import { trackerOf } from '../tracker/tracker.js'
import type { Program } from '../types.js'
import { lettersIn } from '../words/text.js'
import { chooseEntry, fittingEntries, meaningOf, nearMiss } from './choose-entry.js'
import { NO_DEFAULT, whyNoDefault } from './defaults.js'
import { DueEntries } from './due-entries.js'
import { type AnswerEntry, answerOf } from './entry.js'
import { fieldsOf, fillForm } from './fill-form.js'

export interface AnswersOptions<Entry> extends Pick<ActOptions, 'signal' | 'visible' | 'delayMs' | 'held'> {
  /** A question with no entry takes the default that it shows. */
  defaults?: boolean | undefined
  timeoutMs?: number | undefined
  /** Ends the wait for the next question. An answer that was begun is finished. */
  enough?: AbortSignal | undefined
  /** Stop as soon as every entry is used, and give each question the whole time, as a recipe's step does. */
  untilUsed?: boolean | undefined
  onUsed?: ((entry: Entry) => void) | undefined
}

export interface AnswersEnd<Entry extends AnswerEntry = AnswerEntry> {
  /** `question`: the program waits, and no entry fits. */
  end: 'exit' | 'question' | 'refused' | 'timeout' | 'aborted' | 'used'
  answered: Entry[]
  unused: Entry[]
  refusal?: Refusal
  due: DueEntries<Entry> | undefined
  /** What would have answered the question that no entry fits. */
  wouldHelp?: 'repeat' | 'defaults' | undefined
}

/** Answers the program's questions from the entries, in whatever order they come. */
export async function answerAll<Entry extends AnswerEntry>(
  program: Program,
  entries: readonly Entry[],
  { defaults = false, timeoutMs = Infinity, enough, untilUsed, onUsed, ...options }: AnswersOptions<Entry> = {},
): Promise<AnswersEnd<Entry>> {
  const { clock, secrets } = program.terminal
  let deadline = clock.now() + timeoutMs
  const signal = AbortSignal.any([options.signal ?? [], enough ?? []].flat())
  const answered: Entry[] = []
  const spent = new Set<Entry>()
  const unused = () => entries.filter((entry) => !spent.has(entry))
  const usable = () => entries.filter((entry) => entry.repeat || !spent.has(entry))
  function end(how: AnswersEnd['end'], refusal?: Refusal): AnswersEnd<Entry> {
    // A prompt that would show a secret may only lead up to the right one.
    const due = refusal && refusal.reason !== 'echo_on' ? dueNow() : undefined
    const told = refusal && due?.mayLoseOrder ? { ...refusal, message: `${refusal.message} ${ORDER_LOST}` } : refusal
    return { end: how, answered, unused: unused(), ...(told && { refusal: told }), due }
  }
  function dueNow(): DueEntries<Entry> | undefined {
    const { widget } = trackerOf(program.terminal).read()
    const given = answered.at(-1)
    const hasTwin = !!given && entries[entries.indexOf(given) + 1]?.question === given.question
    const again = last && widget && isSameQuestion(last, widget) ? { given, hasTwin } : undefined
    return widget && new DueEntries(program.terminal, widget, unused(), again)
  }
  for (const { secret } of entries) if (secret) secrets.add(secret.replace(/\r?\n$/, ''))
  let last: Widget | undefined
  let [lastLead, hadKey] = ['', false]
  /** The questions that an entry has given a value. One that comes back, even after an error box, may have refused it. */
  const valued: Widget[] = []
  const spend = (entry: Entry) => {
    spent.add(entry)
    onUsed?.(entry)
  }
  const use = (entry: Entry) => {
    answered.push(entry)
    spend(entry)
  }

  const hasEntry = (widget: Widget) =>
    [widget, ...fieldsOf(widget)].some((each) => fittingEntries(each, usable()).length > 0)
  const isWanted = (widget: Widget) =>
    hasEntry(widget) || (defaults && (widget.preset !== undefined || widget.kind === 'form'))
  // After a recipe's step, such a question is for the next step.
  const lacksDefault = (widget: Widget) => defaults && !untilUsed && widget.kind === 'text' && !isCommandPrompt(widget)

  async function answer(attempt: Attempt): Promise<void> {
    const widget = attempt.asked
    const hasComeBack = defaults && valued.some((earlier) => isSameQuestion(earlier, widget))
    if (fieldsOf(widget).some((field) => defaults || hasEntry(field))) {
      if (hasEntry(widget)) valued.push(widget)
      else if (hasComeBack) throw CAME_BACK
      return await fillForm(attempt, usable(), defaults, use)
    }
    const entry = chooseEntry(widget, usable())
    const lead = leadOf(attempt)
    // One of the printed keys cannot have been refused, so after other text the same words ask about something else.
    const isAboutOther = widget.keys?.open === false && hadKey && lead !== '' && lead !== lastLead
    if (last && !isAboutOther && isAskedAgain(last, widget, entry === answered.at(-1))) throw ASKED_AGAIN
    lastLead = lead
    hadKey = !!entry && answerOf(entry) !== ''
    const problem = entry ? undefined : whyNoDefault(widget, unused(), attempt.view.screen)
    if (problem) throw new Refused('no_entry', problem)
    if (!entry && hasComeBack) throw CAME_BACK
    // `Add another?` comes back after a yes, and its default ends the loop.
    if (entry && hadKey && !meaningOf(widget, answerOf(entry))) valued.push(widget)
    try {
      if (entry?.replace) await giveReplacements(attempt, entry.replace)
      else await give(attempt.at(widget, entry?.secret !== undefined), entry ? answerOf(entry) : '')
    } catch (error) {
      if (entry && error instanceof MaybeTaken) spend(entry)
      throw error
    }
    if (entry) use(entry)
  }

  try {
    while (!(untilUsed && usable().length === 0 && !defaults)) {
      const next = await nextQuestion(program, isWanted, { signal, timeoutMs: Math.max(0, deadline - clock.now()) })
      if (next.by === 'answered' && last) return end('question', refusalOf(program, ASKED_AGAIN, last))
      const shown = next.by === 'other' ? trackerOf(program.terminal).read().widget : undefined
      if (last && shown && isAskedAgain(last, shown, false))
        return end('question', refusalOf(program, ASKED_AGAIN, last))
      if (shown?.text && lacksDefault(shown)) return end('question', refusalOf(program, NO_DEFAULT, shown))
      const miss = shown && nearMiss(shown, unused())
      if (miss) return end('question', refusalOf(program, miss, shown))
      if (next.by === 'other') return { ...end('question'), wouldHelp: whatWouldHelp(program, answered, unused()) }
      if (next.by !== 'question') return end(next.by === 'answered' ? 'question' : next.by)
      if (last?.kind === 'form' && isSameQuestion(last, next.widget))
        return end('refused', refusalOf(program, ASKED_AGAIN, last))
      const outcome = await attemptAt(program, next.widget, { ...options, deadline }, answer)
      if (!outcome.done) return outcome.reason === 'exited' ? end('exit') : end('refused', outcome)
      last = next.widget
      if (untilUsed) deadline = clock.now() + timeoutMs
    }
    return end('used')
  } catch (error) {
    if (signal.aborted) return end('aborted')
    throw error
  }
}

function whatWouldHelp({ terminal }: Program, used: readonly AnswerEntry[], unused: readonly AnswerEntry[]) {
  const { widget, screen } = trackerOf(terminal).read()
  if (!widget) return undefined
  if (fittingEntries(widget, used).some(({ secret }) => secret === undefined)) return 'repeat'
  return whyNoDefault(widget, unused, screen) ? undefined : 'defaults'
}

// A refusal is a line or two, before the question's own.
const LONGEST_REFUSAL = 4

/** What was printed since the last answer, if that is more than a refusal would be. */
function leadOf({ view }: Attempt): string {
  const lines = view.screen.recent().split('\n').map(lettersIn).filter(Boolean)
  return lines.length > LONGEST_REFUSAL ? lines.join('\n') : ''
}

const ORDER_LOST = 'If you correct it, the other entries with these words are dropped, so give them again.'

const ASKED_AGAIN = new Refused(
  'no_entry',
  'the same question came again at once. The program may have refused the answer, or taken it and asked anew',
)

const CAME_BACK = new Refused(
  'no_entry',
  'the question has come back. The program may have refused the answer, so the default was not taken',
)

/** A command prompt comes back after every command, though an entry that repeats must not keep it going for ever. */
function isAskedAgain(last: Widget, widget: Widget, bySameEntry: boolean): boolean {
  const choicesOf = ({ list, buttons }: Widget) => (buttons && !list?.tickKey ? buttons.labels.join() : '')
  if (!isSameQuestion(last, widget) || last.kind !== widget.kind || choicesOf(last) !== choicesOf(widget)) return false
  return bySameEntry || !isCommandPrompt(widget)
}
