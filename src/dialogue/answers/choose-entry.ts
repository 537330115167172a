import { namesFile } from '../editor/names-file.js'
import { findOption, labelsOf } from '../labels.js'
import type { Answer, Widget } from '../looks/look.js'
import { Refused } from '../outcome.js'
import { keySetIn } from '../words/key-set.js'
import { holds, phrasesOf, tokensOf, unquotedObject, unquotedWord } from '../words/phrase.js'
import { mentions, yesOrNo } from '../words/words.js'
import { type AnswerEntry, answerOf } from './entry.js'
import { fits, printedOf, subjectOf } from './subject.js'

export function fittingEntries<Entry extends AnswerEntry>(widget: Widget, entries: readonly Entry[]): Entry[] {
  const { file } = widget
  if (file) return entries.filter(({ question }) => namesFile(question, file.path))
  return entries.filter((entry) => !entry.replace && fits(entry.question, subjectFor(widget, entry), widget))
}

/** The one entry that answers this question, if any fits. Throws `Refused` where the entries leave a doubt. */
export function chooseEntry<Entry extends AnswerEntry>(widget: Widget, entries: readonly Entry[]): Entry | undefined {
  const fitting = fittingEntries(widget, entries)
  const [entry, ...rivals] = fitting.filter(
    (one) => !fitting.some((other) => includes(other, one) && !includes(one, other)),
  )
  if (!entry) return undefined
  const rival = rivals.find((other) => !includes(other, entry) && !isSameAnswer(other, entry))
  if (rival) {
    const names = `"${entry.question}" and "${rival.question}"`
    throw new Refused(
      'no_entry',
      `the entries ${names} both fit. To the one that is meant, add ... and the other's words`,
    )
  }
  const spelled = entries.find(
    (other) => !fitting.includes(other) && !isSameAnswer(other, entry) && joinsWordsOf(widget, other),
  )
  if (spelled) {
    const names = `"${entry.question}" fits, but "${spelled.question}" may be meant`
    throw new Refused('no_entry', `the entry ${names}. Spell it as the question does`)
  }
  const more = meaningOf(widget, answerOf(entry)) === 'yes' && unquotedObject(subjectOf(widget, true), entry.question)
  if (more) throw new Refused('no_entry', `the entry "${entry.question}" leaves out "${more}", which goes too`)
  const deed = unnamedDeed(widget, entry)
  if (deed) {
    const quoted = `"${deed} ... ${entry.question}"`
    throw new Refused(
      'no_entry',
      `the entry "${entry.question}" leaves out "${deed}". If that is meant, write ${quoted}`,
    )
  }
  return entry
}

/** Says so if an entry is only a part of one of the question's words. */
export function nearMiss({ text }: Widget, entries: readonly AnswerEntry[]): Refused | undefined {
  for (const { question, repeat } of entries) {
    const word = tokensOf(text).find((each) => each.toLowerCase().split(/[-_.]/).includes(question.toLowerCase()))
    if (word && word.length > question.length && !repeat)
      return new Refused('no_entry', `the entry "${question}" is only part of a word. If it is meant, write "${word}"`)
  }
  return undefined
}

/** As `username` does those of `User name:`. */
function joinsWordsOf({ text }: Widget, { question }: AnswerEntry): boolean {
  const words = tokensOf(text.toLowerCase())
  return words.some((word, at) => at > 0 && `${words[at - 1]}${word}` === question.toLowerCase())
}

function subjectFor(widget: Widget, entry: AnswerEntry): string {
  const answer = entry.secret === undefined ? answerOf(entry) : undefined
  const meaning = answer === undefined ? undefined : meaningOf(widget, answer)
  const { keys = [] } = widget.keys ?? {}
  const subject = subjectOf(widget, widget.kind === 'confirm' || !!meaning || keys.some((key) => key.means))
  // The words of `(O)kay/(Q)uit` are the question's too, for an entry that picks one of them.
  const picksKey = !meaning && typeof answer === 'string' && findOption(labelsOf(keys), answer).length === 1
  return picksKey ? `${subject}\n${subject.replace(/[[(](\p{L})[\])]/gu, '$1')}` : subject
}

/** Whether an answer comes to a yes or a no. An empty one is the default. */
export function meaningOf({ preset = '', keys, list }: Widget, answer: Answer): 'yes' | 'no' | undefined {
  const given = answer === '' ? preset : answer
  if (typeof given !== 'string') return undefined
  const labels = labelsOf(list?.options ?? [])
  const meaningOfLabel = (label = '') => yesOrNo(label.split(/[\s,]/)[0] ?? '')
  const named = labels[findOption(labels, given, false)[0] ?? -1]
  const lettered = list?.options.find(({ number }) => number === given)
  // The `n` of `n) New remote` is no no.
  if (lettered && named === undefined) return meaningOfLabel(lettered.label)
  return keys?.keys.find(({ key }) => key === given)?.means ?? yesOrNo(given) ?? meaningOfLabel(named)
}

/** The word that turns a yes-or-no question round, or that a yes to it destroys by, if the entry lacks it. */
function unnamedDeed(widget: Widget, entry: AnswerEntry): string | undefined {
  const answer = answerOf(entry)
  const meaning = entry.secret === undefined ? meaningOf(widget, answer) : undefined
  if (!meaning) return undefined
  if (meaning === 'no') return unquotedWord(subjectOf(widget, true), entry.question, 'turning')
  const deed = unquotedWord(subjectOf(widget, true), entry.question, 'turning', 'destroying')
  return deed ?? unquotedWarning(widget, entry.question)
}

/** A warning may follow the question, as in `Upgrade? This deletes all data.` */
function unquotedWarning(widget: Widget, quote: string): string | undefined {
  const { written } = widget
  // A `?` among the keys asks for help.
  const mark = written.slice(0, keySetIn(written)?.start).search(/[?？][^?？]*$/)
  const warning = printedOf(widget).slice(mark < 0 ? written.length : mark)
  if (!mentions(warning, 'destroying')) return undefined
  // For an entry that agrees to destroy something, the warning only matters if more goes.
  return unquotedWord(warning, quote, mentions(quote, 'destroying') ? 'also' : 'destroying')
}

function includes(one: AnswerEntry, other: AnswerEntry): boolean {
  const words = tokensOf(one.question)
  return phrasesOf(other.question).every((phrase) => phrase.every((word) => holds(words, [word])))
}

function isSameAnswer(one: AnswerEntry, other: AnswerEntry): boolean {
  if (one.replace || other.replace) return false
  const [first, second] = [one, other].map((entry) => [answerOf(entry)].flat().join('\n')) as [string, string]
  return first === second || (yesOrNo(first) !== undefined && yesOrNo(first) === yesOrNo(second))
}
