import type { Channel } from '../channel/channel.js'
import { listOf } from './describe.js'
import { Attempt } from './drive/attempt.js'
import { checkOptions } from './drive/check.js'
import { nextQuestion } from './drive/next-question.js'
import { labelsOf } from './drive/pick.js'
import { sendField } from './drive/press-button.js'
import { selectOption } from './drive/select.js'
import { fill, typeAnswer } from './drive/type-text.js'
import { findOption } from './labels.js'
import { type ActOptions, type Outcome, type Refusal, Refused } from './outcome.js'
import { maskWords, questionOf, readForm } from './question.js'
import type { Form } from './types.js'

/** Moves the focus to the option or button, sees it there, and confirms. */
export function select(channel: Channel, label: string, options: ActOptions = {}): Promise<Outcome> {
  return atQuestion(channel, options, (attempt) => selectOption(attempt, label))
}

/** Leaves exactly these options ticked, sees that, and confirms. */
export function check(channel: Channel, labels: readonly string[], options: ActOptions = {}): Promise<Outcome> {
  return atQuestion(channel, options, (attempt) => checkOptions(attempt, labels))
}

/** Answers in the way that the question's kind needs. Empty text takes the default. */
export function answer(
  channel: Channel,
  value: string | readonly string[],
  options: ActOptions = {},
): Promise<Outcome> {
  return atQuestion(channel, options, (attempt) => give(attempt, value))
}

export async function give(attempt: Attempt, value: string | readonly string[]): Promise<void> {
  const { kind, list } = attempt.asked
  if (typeof value !== 'string') {
    const [only] = value
    return kind === 'select' && only !== undefined && value.length === 1
      ? await selectOption(attempt, only)
      : await checkOptions(attempt, value)
  }
  const { ticks } = attempt.options
  if (ticks && kind === 'check' && !ticks.every(isNumbers)) return await checkOptions(attempt, ticks)
  if (value === '') return await attempt.enter()
  const isLabel = findOption(labelsOf(list?.options ?? []), value).length > 0
  if (kind === 'check' && list?.by === 'numbers' && !isLabel && isNumbers(value))
    return await typeAnswer(attempt, value)
  if (kind === 'check' && value.includes(',') && !isLabel) {
    return await checkOptions(attempt, value.split(','))
  }
  if (kind !== 'text' && kind !== 'password') return await selectOption(attempt, value)
  if (!(await fill(attempt, attempt.options.secret ? value.replace(/\r?\n$/, '') : value))) return attempt.taken()
  const { form } = attempt.view
  // The field was a search: Enter would take what it found, not what was typed.
  if (form?.list && form.list.by !== 'numbers')
    await selectOption(new Attempt(attempt.channel, form, attempt.options), value)
  else if (attempt.asked.buttons) await sendField(attempt)
  else await attempt.enter()
}

const isNumbers = (text: string): boolean => /^\d[\d\s,-]*$/.test(text)

async function atQuestion(channel: Channel, options: ActOptions, act: (attempt: Attempt) => Promise<void>) {
  const opening = await nextQuestion(channel, () => true, { signal: options.signal })
  if (opening.by === 'question') return await attemptAt(channel, opening.form, options, act)
  if (opening.by === 'exit')
    return refusalOf(channel, new Refused('exited', 'the program ended without asking a question'))
  const shown = opening.by === 'answered' ? 'only the question that was just answered' : 'no question of a known look'
  return refusalOf(channel, new Refused('no_question', `the program waits, but its screen shows ${shown}`))
}

export async function attemptAt(
  channel: Channel,
  form: Form,
  options: ActOptions,
  act: (attempt: Attempt) => Promise<void>,
): Promise<Outcome> {
  try {
    await act(new Attempt(channel, form, options))
    return { done: true }
  } catch (error) {
    if (error instanceof Refused) return refusalOf(channel, error, form)
    throw error
  }
}

function refusalOf({ terminal, exit }: Channel, { reason, message, options: seen }: Refused, asked?: Form): Refusal {
  const mask = (text: string) => maskWords(text, terminal)
  const { form } = readForm(terminal)
  const question = form && !exit ? questionOf(form, terminal) : undefined
  const buttons = asked?.list ? (asked.buttons?.labels ?? []) : []
  const options = reason === 'no_option' ? (seen ? [...seen, ...buttons].map(mask) : question?.options) : undefined
  const at = asked?.text ? `At "${mask(asked.text).slice(-120)}", ` : ''
  const listed = options?.length ? ` The options are: ${listOf(options)}` : ''
  const sentence = `${at}${mask(message)}.`.replace(/^./, (letter) => letter.toUpperCase())
  return { done: false, reason, message: sentence + listed, ...(options && { options }), ...(question && { question }) }
}
