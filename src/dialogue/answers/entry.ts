import type { Replacement } from '../../terminal/editor/open-file.js'
import type { Answer } from '../looks/look.js'
import { phrasesOf } from '../words/phrase.js'

/** One of the caller's `answers`. */
export interface AnswerEntry {
  /** Whole words of the question. `...` parts phrases that may stand anywhere in it. */
  question: string
  answer?: Answer | undefined
  check?: readonly string[] | undefined
  /** Only for an editor. */
  replace?: readonly Replacement[] | undefined
  /** The secret's value. */
  secret?: string | undefined
  /** It is never used up. */
  repeat?: boolean | undefined
}

export const answerOf = ({ check, secret, answer }: AnswerEntry): Answer => check ?? secret ?? answer ?? ''

/** An entry without any would fit every question. */
export const hasWords = (question: string): boolean => phrasesOf(question).length > 0
