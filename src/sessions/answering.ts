import { Channel } from '../channel/channel.js'
import { check, select } from '../dialogue/acts.js'
import { type AnswerEntry, answerAll } from '../dialogue/answers/answer-all.js'
import type { Session } from './session.js'
import { whileTyping } from './typing.js'
import type { ReplyOptions } from './wait.js'

/** What a caller asks for by meaning. The choice is made first. */
export interface Answering {
  choice?: { select: string } | { check: readonly string[] } | undefined
  answers: readonly AnswerEntry[]
}

export interface Answered {
  /** The `question` of each entry that was used, in the order of use. */
  answered: string[]
  unused: string[]
  /** Why the call is over. `typed` means that the program's reply is still to be waited for. */
  end: 'typed' | 'asked' | 'over'
}

interface Options extends ReplyOptions {
  /** As for `typeByHand`. */
  forCommand: boolean
}

/** Even a call that will not wait gives a menu the time to be scrolled. */
const LEAST_CHOICE_MS = 10_000

/** Chooses from a menu and answers questions. What stops it is told in the next result. */
export async function answerByHand(session: Session, answering: Answering, options: Options): Promise<Answered> {
  const { terminal, command, reader } = session
  const untouched = { answered: [], unused: answering.answers.map(({ question }) => question) }
  if (terminal.exit || (options.forCommand && !command)) {
    reader.remark(`The ${options.forCommand ? 'command' : 'program'} had already ended, so nothing was answered.`)
    return { ...untouched, end: 'over' }
  }
  session.noteTyping()
  const channel = new Channel(terminal, { commandEnd: command })
  try {
    const answered = await whileTyping(session, async (dropped): Promise<Answered> => {
      const signal = AbortSignal.any([dropped, session.person.keyboardTaken, options.signal ?? dropped])
      const end = await choose(session, channel, answering, { ...options, signal })
      if (end !== 'typed' || answering.answers.length === 0) return { ...untouched, end }
      return answerEach(session, channel, answering, { ...options, signal })
    })
    options.signal?.throwIfAborted()
    return answered
  } finally {
    channel.release()
  }
}

type Steps = Options & { signal: AbortSignal }

async function choose(
  session: Session,
  channel: Channel,
  { choice }: Answering,
  steps: Steps,
): Promise<Answered['end']> {
  const { shell, reader } = session
  const isReady = () => shell?.state !== 'starting'
  const tooLate = new AbortController()
  const timer = session.terminal.clock.setTimeout(() => tooLate.abort(), Math.max(steps.timeoutMs, LEAST_CHOICE_MS))
  const signal = AbortSignal.any([steps.signal, tooLate.signal])
  try {
    // Until a kept shell has begun the command, it is the shell that waits for input.
    if (!isReady()) await channel.wait([], { signal, stopWhen: isReady })
    if (!choice) return 'typed'
    const outcome = await ('select' in choice
      ? select(channel, choice.select, { signal })
      : check(channel, choice.check, { signal }))
    if (outcome.done) return 'typed'
    reader.remark(outcome.message)
    return 'asked'
  } catch (error) {
    if (!signal.aborted) throw error
    reader.remark(`Nothing was confirmed: ${tooLate.signal.aborted ? 'the time ran out' : 'the call was interrupted'}.`)
    return 'over'
  } finally {
    timer.cancel()
  }
}

async function answerEach(session: Session, channel: Channel, { answers }: Answering, steps: Steps): Promise<Answered> {
  const { pattern, from, timeoutMs } = steps
  const done = new AbortController()
  const signal = AbortSignal.any([steps.signal, done.signal])
  const watcher = new Channel(session.terminal, { from })
  const watch = watcher.watch(pattern ? [{ kind: 'stream', finder: pattern }] : [], {
    match: () => done.abort(),
    end() {},
    quiet() {},
  })
  try {
    const { end, answered, unused, refusal } = await answerAll(channel, answers, { signal, timeoutMs })
    if (refusal) session.reader.remark(refusal.message)
    const questionsOf = (entries: AnswerEntry[]) => entries.map(({ question }) => question)
    const asks = end === 'question' || end === 'refused'
    return { answered: questionsOf(answered), unused: questionsOf(unused), end: asks ? 'asked' : 'over' }
  } finally {
    watch.stop()
    watcher.release()
  }
}
