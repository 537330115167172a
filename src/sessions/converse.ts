import type { Regex } from '../channel/match/regex.js'
import { type Answered, type Answering, answerByHand, leaveUnused } from './answering.js'
import type { Session } from './session.js'
import { longWaitMs, type Settings } from './settings.js'
import { type Step, type StepOptions, takeSteps } from './steps.js'
import { type ReplyOptions, waitForQuestion, waitForReply } from './wait.js'

/** All that one call has to say to a program, in this order, and what it then waits for. */
export interface Exchange extends Pick<Answering, 'answers' | 'defaults'> {
  own?: Step
  steps: readonly Step[]
  pattern: Regex | undefined
}

interface Reply {
  /** The wait has just seen the program ask for input. */
  asked?: boolean
  answered?: Answered | undefined
  matched?: boolean
  /** The wait ended with neither a match nor a question. */
  missed?: boolean
}

export const hasAnswers = ({ answers, defaults }: Exchange) => answers.length > 0 || defaults === true

export function usualWaitMs(exchange: Exchange, settings: Settings): number {
  return hasAnswers(exchange) || exchange.steps.length > 0 ? longWaitMs(settings) : settings.defaultYieldTimeMs
}

export async function converse(
  session: Session,
  exchange: Exchange,
  options: StepOptions & Pick<ReplyOptions, 'quietMs'>,
): Promise<Reply> {
  const { own = { inputs: [] }, steps, answers, defaults, pattern } = exchange
  const deadline = performance.now() + options.timeoutMs
  // With no steps between them, a choice and the answers after it are one act.
  const choice = steps.length === 0 ? own.choice : undefined
  const { done, from, given } = await takeSteps(
    session,
    [choice ? { ...own, choice: undefined } : own, ...steps],
    options,
  )
  const byMeaning = choice !== undefined || hasAnswers(exchange)
  if (!done && byMeaning) session.reader.remark('So nothing more was chosen or answered.')
  let matched = false
  const onMatch = () => {
    matched = true
  }
  const wait = () => ({ ...options, timeoutMs: deadline - performance.now(), pattern, from, onMatch })
  const last = done && byMeaning ? await answerByHand(session, { choice, answers, defaults }, wait()) : undefined
  const answered = last ?? leaveUnused(session, answers)
  const reply = byMeaning || given.length > 0 ? { answered: { ...answered, given: [...given, ...answered.given] } } : {}
  if (last && last.end !== 'typed') return { ...reply, asked: last.end === 'asked', matched }
  if (!done) return reply
  // A last step that has waited for its pattern has had its reply.
  const hasReply = !last && !pattern && steps.at(-1)?.pattern
  const asked = await (hasReply ? waitForQuestion : waitForReply)(session, wait())
  return { ...reply, asked, matched, missed: !!pattern && !matched && !asked }
}
