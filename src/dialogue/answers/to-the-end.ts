import { refusalOf } from '../acts.js'
import { type Outcome, Refused } from '../outcome.js'
import type { Program } from '../types.js'
import { type AnswersOptions, answerAll } from './answer-all.js'
import type { DueEntries } from './due-entries.js'
import type { AnswerEntry } from './entry.js'

/**
 * `answers` for a recipe or the library, which go on by themselves afterwards. It is done once no entry waits for its
 * question, or the program has ended.
 */
export async function answerUntilUsed<Entry extends AnswerEntry>(
  program: Program,
  entries: readonly Entry[],
  options: AnswersOptions<Entry>,
): Promise<Outcome & { due?: DueEntries<Entry> | undefined }> {
  const { end, unused, refusal, due } = await answerAll(program, entries, { ...options, untilUsed: true })
  options.signal?.throwIfAborted()
  if (refusal) return { ...refusal, due }
  const left = unused.filter(({ repeat }) => !repeat).map(({ question }) => `"${question}"`)
  if (end === 'exit' || left.length === 0) return { done: true }
  const why = end === 'timeout' ? 'the time ran out' : 'the program asks something that no entry fits'
  return refusalOf(program, new Refused(end === 'timeout' ? end : 'no_entry', `${why}, with ${left.join(', ')} unused`))
}
