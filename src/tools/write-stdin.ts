import { converse, hasAnswers, usualWaitMs } from '../sessions/converse.js'
import { refuseWhileTaken, waitForKeyboard } from '../sessions/keyboard.js'
import { withLeftOver } from '../sessions/left-over.js'
import { programOf } from '../sessions/program-of.js'
import type { Session } from '../sessions/session.js'
import { hasInput } from '../sessions/steps.js'
import { interrupts } from '../sessions/typing.js'
import { patternOf } from '../sessions/wait.js'
import { UsageError } from '../terminal/errors.js'
import { ANSWERS, entriesOf } from './answers.js'
import { askAtPrompt } from './ask-user.js'
import { readCommand } from './read-command.js'
import { COMMAND_RESULT, type CommandResult, renderCommand } from './results/command.js'
import {
  FLAG,
  flag,
  INTEGER,
  listOf,
  object,
  TEXT,
  TEXTS,
  text,
  type ValueOf,
  WAIT_ARGUMENTS,
  WAIT_FOR,
} from './schemas.js'
import { STEPS, stepOf, stepsOf } from './steps.js'
import { orStopped } from './stopped.js'
import type { Tool } from './types.js'

const ARGUMENTS = object({
  job_id: TEXT,
  session_id: { ...INTEGER, description: 'N of term-N.' },
  answers: { ...ANSWERS, description: 'As in exec_command.' },
  defaults: FLAG,
  reuse_answers: flag('Add those left unused.'),
  select: text('Choose this option or button.'),
  check: { ...TEXTS, description: 'Leave just these ticked, and confirm.' },
  chars: text('Text; a newline is Enter.'),
  paste: text('Text in one piece.'),
  secret: text('A configured name; typed at a password prompt.'),
  ask_user: text('Your reason; the user types the password in private.'),
  keys: { ...TEXTS, description: 'After chars: Enter, Down*3, Tab, Escape, Ctrl+C, F5, WheelDown...' },
  signal: text('Such as SIGINT.'),
  click: text('Text that is on the screen once.'),
  click_at: { ...listOf(INTEGER), description: '[row, col], from 1.' },
  steps: STEPS,
  wait_for: WAIT_FOR,
  skip_unread: FLAG,
  screen: flag('Show every cell.'),
  ...WAIT_ARGUMENTS,
})

/** After steps, or input to a full screen, a program is often quiet for a moment while it saves or exits. */
const SLOW_QUIET_MS = 2000

type Args = ValueOf<typeof ARGUMENTS>

export const writeStdin: Tool<Args, CommandResult> = {
  name: 'write_stdin',
  description:
    'Send input to a live terminal and get what is new; with none, wait or read the next page. Chain all that you ' +
    'can foresee, saving and quitting too, in steps and answers. Prefer select and click to counting arrows. A full ' +
    'screen has its «highlights» marked, and later only its changed rows.',
  inputSchema: ARGUMENTS,
  outputSchema: COMMAND_RESULT,
  annotations: { title: 'Type into a terminal', readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  render: renderCommand,

  async execute(args, call) {
    const { sessions, signal } = call
    const startedAt = performance.now()
    const { settings } = sessions
    const job = sessions.find(jobIdOf(args))
    const pattern = patternOf(args.wait_for)
    const steps = await stepsOf(args.steps, sessions)
    const entries = await entriesOf(args.answers, sessions)
    const answers = args.reuse_answers ? withLeftOver(job.front, entries) : entries
    const rest = { steps, answers, defaults: args.defaults, pattern }
    const saysMore = steps.length > 0 || hasAnswers(rest)
    const own = await stepOf(args, sessions, saysMore)
    const isPoll = ![own, ...steps].some(hasInput) && !hasAnswers(rest)
    if (args.ask_user && !isPoll) throw new UsageError('give ask_user alone: the user does the typing')
    const types = !isPoll || Boolean(args.ask_user)
    const session = programOf(job, types, sessions.advice)
    const { reader } = session
    const commandAtCall = session.commandSeemsLive

    async function exchange(): Promise<CommandResult> {
      // Output that came between two calls is new to a poll, but it is no reply to input that is yet to be typed.
      const from = isPoll && !args.ask_user ? reader.seen.transcript : session.terminal.transcript.end
      const timeoutMs = args.yield_time_ms ?? usualWaitMs(rest, settings)
      // The run may have moved on while this call waited for its turn.
      if (programOf(job, types, sessions.advice) !== session)
        throw new UsageError('the run has moved on, so nothing was typed')
      if (!isPoll) refuseWhileTaken(session, sessions)
      if (args.skip_unread) reader.skipUnread()
      const user = args.ask_user ? await askAtPrompt(session, args.ask_user, call, args.yield_time_ms) : undefined
      const deadline = performance.now() + timeoutMs
      if (!user && !reader.seen.paging) await waitForKeyboard(session, timeoutMs, signal)
      const forCommand = commandAtCall || session.commandSeemsLive
      const isSlow = !isPoll && (session.terminal.fullScreen || steps.length > 0)
      const endsAtQuiet = args.yield_time_ms === undefined && !call.patient
      const quietMs = endsAtQuiet ? Math.max(settings.pollYieldTimeMs, isSlow ? SLOW_QUIET_MS : 0) : undefined
      const how = { timeoutMs: deadline - performance.now(), from, forCommand, quietMs, signal, settings }
      const wantsNextPage = reader.seen.paging && isPoll && !pattern && steps.length === 0
      const reply = wantsNextPage ? {} : await converse(session, { ...rest, own }, how)
      const options = { ...reply, startedAt, maxTokens: args.max_output_tokens, screen: args.screen }
      return { ...readCommand(session, call, options), user }
    }

    // Neither a poll nor an interrupt queues behind a call that is still waiting.
    const goesFirst = isPoll || (own.inputs.every(interrupts) && !own.click && !own.choice && !saysMore)
    const result = goesFirst ? reader.attend(exchange) : reader.inTurn(signal, exchange)
    return result.catch((error: unknown) => Promise.reject(orStopped(error, signal, describeLeft(session))))
  },
}

function describeLeft({ id, label, exit, liveRun }: Session): string {
  const recipe = liveRun?.status === 'running' ? ', and so does its recipe' : ''
  return `This call types and waits no more. ${id} (${label}) ${exit ? 'has ended' : `still runs${recipe}`}.`
}

function jobIdOf({ job_id, session_id }: Args): string {
  const numbered = session_id ? `term-${session_id}` : undefined
  const id = job_id || numbered
  if (!id) throw new UsageError('job_id is required')
  if (numbered && numbered !== id)
    throw new UsageError(`job_id is ${id} but session_id means ${numbered}; give one of them`)
  return id
}
