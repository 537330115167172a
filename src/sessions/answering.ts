import { Channel } from '../channel/channel.js'
import { check, select } from '../dialogue/acts.js'
import { answerAll } from '../dialogue/answers/answer-all.js'
import type { AnswerEntry } from '../dialogue/answers/entry.js'
import { readQuestion } from '../dialogue/question.js'
import type { GivenAnswer } from '../dialogue/types.js'
import { keepLeftOver, stillNeeded } from './left-over.js'
import type { Session } from './session.js'
import { whileTyping } from './typing.js'
import type { ReplyOptions } from './wait.js'

/** A call's `select` or `check`, and then its `answers`. */
export interface Answering {
  choice?: { select: string } | { check: readonly string[] } | undefined
  answers: readonly AnswerEntry[]
  defaults?: boolean | undefined
}

export interface Answered {
  /** The `question` of each entry that was used, in the order of use. */
  answered: string[]
  given: GivenAnswer[]
  unused: string[]
  wouldHelp?: 'repeat' | 'defaults' | undefined
  /** Why the call is over. `typed` means that the program's reply is still to be waited for. */
  end: 'typed' | 'asked' | 'over'
}

interface Options extends ReplyOptions {
  /** As for `typeByHand`. */
  forCommand: boolean
}

type Interruptible = Options & { signal: AbortSignal }

/** The outcome of a call that has not got as far as its entries. */
export function leaveUnused(session: Session, answers: readonly AnswerEntry[]): Answered {
  if (answers.length > 0) keepLeftOver(session, { entries: answers })
  return { answered: [], given: [], unused: questionsOf(answers), end: 'over' }
}

/** Chooses from a menu and answers questions. What stops it is told in the next result. */
export async function answerByHand(session: Session, answering: Answering, options: Options): Promise<Answered> {
  const { terminal, command, reader } = session
  const { answers, defaults } = answering
  const untouched = leaveUnused(session, answers)
  const { given } = untouched
  if (terminal.exit || (options.forCommand && !command)) {
    reader.remark(`The ${options.forCommand ? 'command' : 'program'} had already ended, so nothing was answered.`)
    return untouched
  }
  session.noteTyping()
  const channel = new Channel(terminal, { commandEnd: command })
  const { tracker } = channel.position
  // The caller has seen the open question, so it may answer it again after a refusal.
  if (reader.seen.waiting && reader.seen.inputs === terminal.lastInput.count) tracker.reopen()
  const stopListening = tracker.on('answer', ({ shown }) => given.push(shown))
  try {
    const answered = await whileTyping(session, async (dropped): Promise<Answered> => {
      const signal = AbortSignal.any([dropped, session.person.keyboardTaken, options.signal ?? dropped])
      const end = await choose(session, channel, answering, { ...options, signal })
      if (end !== 'typed' || (answers.length === 0 && !defaults)) return { ...untouched, end }
      return { given, ...(await answerEach(session, channel, answering, { ...options, signal })) }
    })
    options.signal?.throwIfAborted()
    return answered
  } finally {
    stopListening()
    channel.release()
  }
}

async function choose(
  session: Session,
  channel: Channel,
  { choice }: Answering,
  { signal, timeoutMs }: Interruptible,
): Promise<Answered['end']> {
  const { shell, reader, terminal } = session
  const how = { signal, deadline: terminal.clock.now() + timeoutMs }
  try {
    // A kept shell waits for input too, before it has begun the command. That is no question.
    const isReady = () => shell?.state !== 'starting'
    if (!isReady()) await channel.waitUntil(isReady, { signal, timeoutMs })
    if (!choice) return 'typed'
    const outcome = await ('select' in choice ? select(channel, choice.select, how) : check(channel, choice.check, how))
    if (outcome.done) return 'typed'
    reader.remark(explain(outcome))
    return outcome.reason === 'timeout' ? 'over' : 'asked'
  } catch (error) {
    if (!signal.aborted) throw error
    reader.remark('Nothing was confirmed: the call was interrupted.')
    return 'over'
  }
}

async function answerEach(session: Session, channel: Channel, answering: Answering, options: Interruptible) {
  const { defaults } = answering
  // This call's own input may have answered the question of a kept entry.
  const answers = stillNeeded(session, answering.answers)
  const { pattern, from, timeoutMs, signal } = options
  const enough = new AbortController()
  const watcher = new Channel(session.terminal, { from })
  const watch = watcher.watch(pattern ? [{ kind: 'stream', finder: pattern }] : [], {
    match() {
      options.onMatch?.()
      enough.abort()
    },
    end() {},
    quiet: ({ stopped }) => stopped && enough.abort(),
  })
  try {
    const how = { signal, timeoutMs, defaults, enough: enough.signal }
    const { end, answered, unused, refusal, wouldHelp, due } = await answerAll(channel, answers, how)
    if (refusal) session.reader.remark(explain(refusal))
    else if (end === 'question' && unused.length > 0 && !readQuestion(session.terminal))
      session.reader.remark('The screen shows no question of a known look. Use keys.')
    const stillUsable = answers.filter((entry) => entry.repeat || unused.includes(entry))
    if (answering.answers.length > 0) keepLeftOver(session, { entries: stillUsable, due })
    const asks = end === 'question' || end === 'refused'
    return {
      answered: questionsOf(answered),
      unused: questionsOf(unused),
      wouldHelp,
      end: asks ? 'asked' : 'over',
    } as const
  } finally {
    watch.stop()
    watcher.release()
  }
}

const questionsOf = (entries: readonly AnswerEntry[]): string[] => entries.map(({ question }) => question)

const explain = ({ reason, message }: { reason: string; message: string }): string =>
  reason === 'timeout' ? `${message} Give it again, with more time.` : message
