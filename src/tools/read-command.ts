import type { Advice } from '../sessions/advice.js'
import type { Answered } from '../sessions/answering.js'
import type { Call } from '../sessions/call.js'
import { clip } from '../sessions/clip.js'
import { withoutSpaces } from '../sessions/markers.js'
import type { Session } from '../sessions/session.js'
import { statusOf } from '../sessions/wait.js'
import { describeStopped } from '../terminal/readiness.js'
import { pointToAskUser } from './ask-user.js'
import { whenDelivered } from './deliver.js'
import { pageOfFile } from './file-page.js'
import { pointToLeftOver, pointToReplacing } from './point-to-answers.js'
import { readFullScreen } from './read-screen.js'
import type { CommandResult } from './results/command.js'
import { argumentFor } from './results/question.js'
import { joinLines, joinSentences } from './results/text.js'
import { limitsOf, pageBytes, trimLines, withinLines } from './results/trim.js'
import { errorLinesIn } from './search/error-lines.js'

export interface ReadOptions {
  startedAt?: number
  /** The wait has just seen the program ask for input. */
  asked?: boolean
  answered?: Answered | undefined
  matched?: boolean
  missed?: boolean
  maxTokens?: number | undefined
  screen?: boolean | undefined
}

/** With more than this unread, only the first page quotes errors. Each later one would have to go through it all. */
const RESCANNED_BYTES = 1024 * 1024

const HELPS = { repeat: 'An entry for every such question takes', defaults: 'To take the defaults that are shown, add' }

/** The next page of output, and where the program stands. */
export function readCommand(session: Session, call: Call, options: ReadOptions = {}): CommandResult {
  const { sessions } = call
  const { terminal, reader, markers } = session
  const { startedAt = performance.now() } = options
  const limits = limitsOf(sessions.settings)
  const status = options.asked && !session.exit ? 'waiting' : statusOf(session)
  const { exit } = session
  const wantsScreen = options.screen || (terminal.fullScreen && !exit)
  // Behind much unread output, the screen would only repeat the tail.
  const mayHelp = status === 'running' && terminal.tty && reader.log.unreadBytes < limits.screen
  const question = status === 'waiting' ? session.question() : undefined
  const full = readFullScreen(session, {
    maxBytes: limits.screen,
    exact: options.screen,
    seen: reader.seen.screen,
    question,
  })
  const screen = full?.fields.screen ?? (wantsScreen || mayHelp ? clip(session.screen(), limits.screen) : undefined)
  const size = pageBytes(sessions.settings, options.maxTokens, full?.fields.screen_text ?? screen)
  const page = reader.log.peek(withinLines(sessions.settings, 0.7, size, (most) => reader.log.peek(most).text))
  const truncated = page.unreadBytes > 0 || undefined
  const tailOf = (most: number) => reader.log.tail(most)
  const tailSize = Math.min(limits.tail, size, page.unreadBytes)
  const tail = truncated && tailOf(withinLines(sessions.settings, 0.1, tailSize, tailOf))
  const scans = truncated && (!reader.seen.paging || page.unreadBytes < RESCANNED_BYTES)
  const errors = scans ? errorLinesIn(reader.log.after(page)).filter((line) => !tail?.includes(line)) : []
  const errorLines = errors.map((line) => markers.hide(line)).filter(Boolean)
  const listed = (questions?: string[]) =>
    questions?.length ? questions.map((text) => terminal.secrets.mask(text)) : undefined
  const id = !terminal.exit || truncated || session.outer ? sessions.identify(session) : undefined
  const stuck = exit ? exit.code !== 0 : status === 'waiting'
  const filePage = pageOfFile(session, question, {
    settings: sessions.settings,
    maxBytes: size - Buffer.byteLength(page.text),
    answering: !!options.answered,
  })
  const cursor = {
    ...session.cursor(),
    output: page.end,
    screen: full?.rows,
    file: filePage.file,
    paging: truncated === true,
    waiting: status === 'waiting',
  }
  const { advice } = sessions
  const { wouldHelp } = options.answered ?? {}
  const isHidden = status === 'waiting' && terminal.asksIntoPipe()
  const typeIt = `Answer with ${advice.type(id, argumentFor(question))}.`
  const advises = status === 'waiting' && !call.handsOver
  const isLegible = advises && !isHidden
  const hadEntries = options.answered?.answered.length || options.answered?.unused.length
  const leftOver = isLegible && !hadEntries && pointToLeftOver(session, advice)
  const hints = [
    // Otherwise a prompt at the end of the time would read as one after a match.
    options.missed && status === 'waiting' && 'The pattern has not matched.',
    advises && !leftOver && pointToAskUser(session, sessions),
    ...cursor.news,
    isHidden &&
      'Its output goes into a pipe, so any question that it asks is hidden there. Do not answer blind: ' +
        `close it with ${advice.close(id)}, and run the command without the pipe.`,
    isLegible && (leftOver || pointToReplacing(session, advice) || (wouldHelp && typeIt)),
    isLegible && wouldHelp && `${HELPS[wouldHelp]} ${advice.shortCut(wouldHelp)}.`,
    stuck && session.confinement?.explain(joinLines(page.text, tail), exit),
    ...describeState(session, advice),
  ]
  const result: CommandResult = {
    status,
    label: exit ? undefined : terminal.secrets.mask(session.label),
    output: markers.hide(page.text),
    wall_time_seconds: Math.round(performance.now() - startedAt) / 1000,
    job_id: id,
    recipe_status: session.runReader?.status ?? (terminal.exit && session.run?.status),
    matched: options.matched || undefined,
    exit_code: exit?.code,
    signal: exit?.signal,
    prompt: status === 'waiting' ? session.prompt() : undefined,
    question: filePage.question,
    new_file: filePage.file?.id !== undefined && filePage.file.id !== reader.seen.file?.id ? true : undefined,
    answered: listed(options.answered?.answered),
    answers_given: options.answered?.given.length ? options.answered.given : undefined,
    unused_answers: listed(options.answered?.unused),
    screen,
    ...full?.fields,
    known_screen: (!wantsScreen && screen !== undefined && isInOutput(screen, session)) || undefined,
    drawn: terminal.transcript.movedAt > reader.seen.transcript || undefined,
    truncated,
    unread_bytes: truncated && page.unreadBytes,
    tail: tail && markers.hide(tail),
    error_lines: errorLines.length > 0 ? trimLines(errorLines, limits.tail) : undefined,
    spill_path: page.spillPath,
    dropped_bytes: page.droppedBytes || undefined,
    tty: terminal.tty && undefined,
    sandbox: session.sandbox,
    hint: joinSentences(...hints) || undefined,
  }
  whenDelivered(session, call, () => reader.markSeen(cursor))
  return result
}

function isInOutput(screen: string, { reader, markers }: Session): boolean {
  const output = withoutSpaces(markers.hide(reader.log.tail(Infinity)))
  // Between two rows, the output may have earlier forms of them.
  let at = 0
  return screen
    .split('\n')
    .map(withoutSpaces)
    .every((row) => {
      const start = output.indexOf(row, at)
      at = start + row.length
      return start >= 0
    })
}

function describeState(session: Session, advice: Advice): (string | false | undefined)[] {
  const { killed, shell, terminal, id } = session
  const { runReader } = session.outer ?? session
  const resume = advice.resume(id)
  const status = runReader?.status
  const stopped = session.exit ? undefined : terminal.readiness().stopped
  return [
    stopped && describeStopped(stopped),
    killed && `It was ended because ${killed}.`,
    shell && terminal.exit && !killed && 'The kept shell has ended.',
    status === 'running' &&
      (runReader?.held
        ? `A recipe is held here: ${resume} goes on with it.`
        : `A recipe is running here: ${resume} waits for it.`),
    status === 'yielded' && `A recipe is paused here: ${resume} goes on with it.`,
    (status === 'completed' || status === 'failed') && `The recipe has ${status}: ${resume} gives its result.`,
  ]
}
