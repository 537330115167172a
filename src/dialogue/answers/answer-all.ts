import type { Channel } from '../../channel/channel.js'
import { attemptAt, give } from '../acts.js'
import { checkOptions } from '../drive/check.js'
import { nextQuestion } from '../drive/next-question.js'
import type { Refusal } from '../outcome.js'
import { questionOf } from '../question.js'
import type { Form, Question } from '../types.js'
import { tidy } from '../words/wording.js'

export interface AnswerEntry {
  /** Literal text, in any letter case, that the question holds. */
  question: string
  answer?: string | readonly string[] | undefined
  check?: readonly string[] | undefined
  /** The secret's value. */
  secret?: string | undefined
}

export interface AnswersOptions<Entry> {
  signal?: AbortSignal | undefined
  /** Ends the wait for a question. An answer that was begun is finished. */
  timeoutMs?: number | undefined
  onAnswer?: ((entry: Entry, question: Question) => void) | undefined
}

export interface AnswersEnd<Entry = AnswerEntry> {
  /** `question`: the program waits, and no entry fits. */
  end: 'exit' | 'question' | 'refused' | 'timeout' | 'aborted'
  answered: Entry[]
  unused: Entry[]
  refusal?: Refusal
}

/** Answers the program's questions from the entries, each of which is used once, in whatever order they come. */
export async function answerAll<Entry extends AnswerEntry>(
  channel: Channel,
  entries: readonly Entry[],
  { signal, timeoutMs = Infinity, onAnswer }: AnswersOptions<Entry> = {},
): Promise<AnswersEnd<Entry>> {
  const { clock, secrets } = channel.terminal
  const deadline = clock.now() + timeoutMs
  const left = { answered: [] as Entry[], unused: [...entries] }
  for (const { secret } of entries) if (secret) secrets.add(secret.replace(/\r?\n$/, ''))
  try {
    for (;;) {
      const wanted = (form: Form) => entryFor(form, left.unused) !== undefined
      const opening = await nextQuestion(channel, wanted, { signal, timeoutMs: Math.max(0, deadline - clock.now()) })
      if (opening.by === 'other' || opening.by === 'answered') return { ...left, end: 'question' }
      if (opening.by !== 'question') return { ...left, end: opening.by }
      const entry = entryFor(opening.form, left.unused) as Entry
      const outcome = await attemptAt(
        channel,
        opening.form,
        { signal, secret: entry.secret !== undefined },
        (attempt) =>
          entry.check ? checkOptions(attempt, entry.check) : give(attempt, entry.secret ?? entry.answer ?? ''),
      )
      if (!outcome.done) {
        return outcome.reason === 'exited' ? { ...left, end: 'exit' } : { ...left, end: 'refused', refusal: outcome }
      }
      left.answered.push(...left.unused.splice(left.unused.indexOf(entry), 1))
      onAnswer?.(entry, questionOf(opening.form, channel.terminal))
    }
  } catch (error) {
    if (signal?.aborted) return { ...left, end: 'aborted' }
    throw error
  }
}

/** The longest match wins, then the first. */
function entryFor<Entry extends AnswerEntry>({ text, written }: Form, entries: readonly Entry[]): Entry | undefined {
  const fold = (words: string) => tidy(words).toLowerCase().normalize()
  // An entry may quote the question with its default or its hint. Words that stand only in those are not the question.
  const fits = (words: string) =>
    fold(text).includes(words) ||
    (fold(written).includes(words) && !fold(written).replace(fold(text), '').includes(words))
  const found = entries.filter(({ question }) => fits(fold(question)))
  return found.sort((one, other) => fold(other.question).length - fold(one.question).length)[0]
}
