import { type AnswerEntry, hasWords } from '../dialogue/answers/entry.js'
import { resolveSecret } from '../sessions/secrets.js'
import type { Sessions } from '../sessions/sessions.js'
import { UsageError } from '../terminal/errors.js'
import { FLAG, listOf, object, TEXT, TEXTS, type ValueOf } from './schemas.js'

const REPLACE = listOf(object({ old: TEXT, new: TEXT }, 'old', 'new'))

export const ANSWERS = listOf(
  object({ question: TEXT, answer: TEXT, check: TEXTS, replace: REPLACE, secret: TEXT, repeat: FLAG }, 'question'),
)

/** Checks the caller's `answers`, and looks up the secrets that they name. */
export function entriesOf(answers: ValueOf<typeof ANSWERS> | undefined, sessions: Sessions): Promise<AnswerEntry[]> {
  return Promise.all(
    (answers ?? []).map(async ({ question, answer, check, replace, secret, repeat }, index) => {
      const refuse = (why: string) => new UsageError(`answers[${index}]: ${why}`)
      if (!hasWords(question)) throw refuse('question is empty, so it would fit every question')
      // Some models fill in every field. An empty one counts only where it is the only one.
      if ([answer, check?.length, replace?.length, secret].filter(Boolean).length > 1)
        throw refuse('give one of answer, check, replace and secret')
      if (secret) return { question, repeat, secret: await resolveSecret(sessions, secret) }
      if (replace?.length) return { question, repeat, replace }
      if (check?.length) return { question, repeat, check }
      if (answer !== undefined) return { question, repeat, answer }
      if (check) return { question, repeat, check }
      throw refuse('give answer, check or secret. An empty answer takes the default')
    }),
  )
}
