import type { Replacement } from '../terminal/editor/open-file.js'
import { MASK } from '../terminal/secrets.js'
import { beginAttempt } from './attempt.js'
import { endOf, listOf, OPTIONS_ARE } from './describe.js'
import { buttonFor, focusButton } from './drive/move-focus.js'
import { retrace } from './drive/retrace.js'
import { pick } from './labels.js'
import { save } from './looks/editor.js'
import type { Answer, Attempt, Goal, Widget } from './looks/look.js'
import { type ActOptions, MaybeTaken, type Outcome, type Refusal, Refused } from './outcome.js'
import { readQuestion } from './question.js'
import { LEAST_ANSWER_MS } from './timing.js'
import { nextQuestion } from './tracker/next-question.js'
import { trackerOf } from './tracker/tracker.js'
import type { Program } from './types.js'

const takesText = ({ kind }: Widget): boolean => kind === 'text' || kind === 'password'

/** Moves the focus to the option or button, sees it there, and confirms. */
export function select(program: Program, label: string, options: ActOptions = {}): Promise<Outcome> {
  return atQuestion(program, options, (attempt) => {
    const { asked } = attempt
    if (asked.file) return give(attempt, [label])
    if (!takesText(asked)) return give(attempt, asked.kind === 'check' && !asked.buttons ? [label] : label)
    if (asked.buttons?.labels.length)
      return finish(attempt, focusButton(attempt, buttonFor(asked.buttons, label)), 'button')
    const offered = /[[(]([^()[\]]+(?:[,/|][^()[\]]+)+)[\])]/.exec(asked.written)?.[1]?.split(/\s*[,/|]\s*/)
    if (!offered)
      throw new Refused('no_option', `no option is called "${label}": the question has none, and takes text`)
    return give(attempt, offered[pick(offered, label)] as string)
  })
}

/** Leaves exactly these options ticked, sees that, and confirms. */
export function check(program: Program, labels: readonly string[], options: ActOptions = {}): Promise<Outcome> {
  return atQuestion(program, options, (attempt) => give(attempt, labels))
}

/** Answers in the way that the question's kind needs. Empty text takes the default. */
export function answer(program: Program, value: Answer, options: ActOptions = {}): Promise<Outcome> {
  const { ticks } = options
  const takesTicks = ({ kind }: Widget) => kind === 'check' && !ticks?.every((label) => /^\d[\d\s,-]*$/.test(label))
  return atQuestion(program, options, (attempt) => give(attempt, ticks && takesTicks(attempt.asked) ? ticks : value))
}

/** Changes the file that an editor has open. */
export function replace(
  program: Program,
  replacements: readonly Replacement[],
  options: ActOptions = {},
): Promise<Outcome> {
  return atQuestion(program, options, (attempt) => giveReplacements(attempt, replacements))
}

export function giveReplacements(attempt: Attempt, replacements: readonly Replacement[]): Promise<void> {
  return finish(attempt, save(attempt, { replace: replacements }))
}

/** Has the widget's look make it show the answer, and confirms. */
export function give(attempt: Attempt, value: Answer): Promise<void> {
  const { asked, secret } = attempt
  if (asked.file) return finish(attempt, asked.look.drive(attempt, value))
  if (value === '') return finish(attempt, { given: asked.preset ?? '', isShown: () => !!attempt.widget }, 'default')
  const answer = secret && typeof value === 'string' ? value.replace(/\r?\n$/, '') : value
  const { recordedKeys } = attempt
  if (recordedKeys && !attempt.view.screen.canonical) return finish(attempt, retrace(attempt, answer, recordedKeys))
  return finish(attempt, asked.look.drive(attempt, answer))
}

async function finish(attempt: Attempt, goal: Goal | Promise<Goal>, how?: 'default' | 'button'): Promise<void> {
  const reached = await goal
  await attempt.confirm(reached)
  trackerOf(attempt.terminal).noteAnswered(attempt.asked)
  announce(attempt, attempt.asked, reached.given, how)
}

/** Tells whoever listens to the tracker that a question, or a field of a form, has had its answer. */
export function announce(
  { terminal, secret }: Attempt,
  widget: Widget,
  given: Answer,
  how?: 'default' | 'button',
): void {
  const isHidden = how === undefined && (secret || widget.kind === 'password')
  const text = isHidden ? MASK : terminal.maskShown([given].flat().join(', '))
  const shown = { question: terminal.maskShown(widget.text), answer: text }
  trackerOf(terminal).emit('answer', { widget, answer: given, secret: isHidden, how, shown })
}

async function atQuestion(program: Program, options: ActOptions, act: (attempt: Attempt) => Promise<void>) {
  const timeoutMs = Math.max(LEAST_ANSWER_MS, (options.deadline ?? Infinity) - program.terminal.clock.now())
  const next = await nextQuestion(program, () => true, { signal: options.signal, timeoutMs })
  if (next.by === 'question') return await attemptAt(program, next.widget, options, act)
  const problems = {
    exit: new Refused('exited', 'the program ended without asking a question'),
    timeout: new Refused('timeout', 'the time ran out before the program asked a question'),
    answered: new Refused(
      'no_question',
      'the program waits, but its screen shows only the question that was just answered',
    ),
    other: new Refused('no_question', 'the program waits, but its screen shows no question of a known look. Use keys'),
  }
  // A screen that keeps changing, as a monitor's does, never comes to rest.
  return refusalOf(program, problems[next.by === 'timeout' && program.terminal.fullScreen ? 'other' : next.by])
}

export async function attemptAt(
  program: Program,
  widget: Widget,
  options: ActOptions,
  act: (attempt: Attempt) => Promise<void>,
): Promise<Outcome> {
  const tracker = trackerOf(program.terminal)
  let done = false
  tracker.emit('attempt', widget)
  try {
    await act(beginAttempt(program, widget, options))
    done = true
    return { done }
  } catch (error) {
    if (error instanceof Refused) return refusalOf(program, error, widget)
    throw error
  } finally {
    tracker.emit('attemptEnd', done)
  }
}

export function refusalOf({ terminal, exit }: Program, refused: Refused, asked?: Widget): Refusal {
  const { reason, message, options: seen } = refused
  const mask = (text: string) => terminal.maskShown(text)
  const question = exit ? undefined : readQuestion(terminal)
  const buttons = asked?.list ? (asked.buttons?.labels ?? []) : []
  const options = reason === 'no_option' ? (seen ? [...seen, ...buttons].map(mask) : question?.options) : undefined
  const at = asked?.text ? `At "${endOf(mask(asked.text))}", ` : ''
  const listed = options?.length ? ` ${OPTIONS_ARE} ${listOf(options)}` : ''
  const sentence = `${at}${mask(message)}.`.replace(/^./, (letter) => letter.toUpperCase())
  const details = { ...(options && { options }), ...(question && { question }) }
  return {
    done: false,
    reason,
    message: sentence + listed,
    ...details,
    ...(refused instanceof MaybeTaken && { spent: true }),
  }
}
