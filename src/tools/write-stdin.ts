import { type Answering, answerByHand, withLeftOver } from '../sessions/answering.js'
import { refuseWhileTaken, waitForKeyboard } from '../sessions/keyboard.js'
import { programOf } from '../sessions/program-of.js'
import { resolveSecret } from '../sessions/secrets.js'
import type { Session } from '../sessions/session.js'
import type { Sessions } from '../sessions/sessions.js'
import { longWaitMs } from '../sessions/settings.js'
import { interrupts, typeByHand } from '../sessions/typing.js'
import { patternOf, waitForReply } from '../sessions/wait.js'
import { UsageError } from '../terminal/errors.js'
import { encodeKey } from '../terminal/keys.js'
import { signalNamed } from '../terminal/signals.js'
import type { Input } from '../terminal/types.js'
import { ANSWERS, entriesOf } from './answers.js'
import { askAtPrompt } from './ask-user.js'
import { readCommand } from './read-command.js'
import { COMMAND_RESULT, type CommandResult, renderCommand } from './results/command.js'
import { FLAG, flag, INTEGER, object, TEXT, TEXTS, text, type ValueOf, WAIT_ARGUMENTS, WAIT_FOR } from './schemas.js'
import { orStopped } from './stopped.js'
import type { Tool } from './types.js'

const ARGUMENTS = object({
  job_id: TEXT,
  session_id: { ...INTEGER, description: 'N for job_id term-N.' },
  answers: { ...ANSWERS, description: 'As for exec_command.' },
  defaults: FLAG,
  reuse_answers: flag('Add the answers that the last call left unused.'),
  select: text('Choose the option or button with this label.'),
  check: { ...TEXTS, description: 'Leave exactly these options ticked, and confirm.' },
  chars: text('Text; a newline is Enter.'),
  paste: text('Text in one piece, without Enter.'),
  secret: text('Name of a configured secret, typed with Enter at a password prompt.'),
  ask_user: text('Your reason; the user types at the password prompt, unseen by you.'),
  keys: { ...TEXTS, description: 'After chars: Enter, Down*3, Tab, Escape, Ctrl+C, F5...' },
  signal: text('Such as SIGINT.'),
  wait_for: WAIT_FOR,
  screen: flag('Also return the rendered screen.'),
  ...WAIT_ARGUMENTS,
})

type Args = ValueOf<typeof ARGUMENTS>

export const writeStdin: Tool<Args, CommandResult> = {
  name: 'write_stdin',
  description:
    'Answer or type into a live terminal, and return its new output. Prefer answers, select and check to keys. With no ' +
    'input it waits, or reads the next page. Returns as exec_command does; with neither wait_for nor yield_time_ms, ' +
    'also after a short quiet. Input pauses a running recipe.',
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
    const inputs = await inputsOf(args, sessions)
    const entries = await entriesOf(args.answers, sessions)
    const answers = args.reuse_answers ? withLeftOver(job.front, entries) : entries
    const { defaults } = args
    const hasAnswers = answers.length > 0 || defaults === true
    const choice = choiceOf(args, inputs.length > 0 || hasAnswers)
    const byMeaning = choice !== undefined || hasAnswers
    const isPoll = inputs.length === 0 && !byMeaning
    if (args.ask_user && !isPoll) throw new UsageError('give ask_user alone: the user does the typing')
    const types = !isPoll || Boolean(args.ask_user)
    const session = programOf(job, types, sessions.advice)
    const { reader } = session
    const commandAtCall = session.commandSeemsLive

    async function exchange(): Promise<CommandResult> {
      // Output that came between two calls is new to a poll, but it is no reply to input that is yet to be typed.
      const from = isPoll && !args.ask_user ? reader.seen.transcript : session.terminal.transcript.end
      const timeoutMs = args.yield_time_ms ?? (hasAnswers ? longWaitMs(settings) : settings.defaultYieldTimeMs)
      // The run may have moved on while this call waited for its turn.
      if (programOf(job, types, sessions.advice) !== session)
        throw new UsageError('the run has moved on, so nothing was typed')
      if (!isPoll) refuseWhileTaken(session, sessions)
      const user = args.ask_user ? await askAtPrompt(session, args.ask_user, call, args.yield_time_ms) : undefined
      const deadline = performance.now() + timeoutMs
      if (!user && !reader.seen.paging) await waitForKeyboard(session, timeoutMs, signal)
      const forCommand = commandAtCall || session.commandSeemsLive
      const typed = await typeByHand(session, { inputs, forCommand, timeoutMs, signal }, settings)
      const quietMs = args.yield_time_ms === undefined ? settings.pollYieldTimeMs : undefined
      const wait = () => ({ timeoutMs: deadline - performance.now(), pattern, from, quietMs, signal })
      const answered =
        typed && byMeaning
          ? await answerByHand(session, { choice, answers, defaults }, { ...wait(), forCommand })
          : undefined
      if (!typed && byMeaning) reader.remark('So nothing was chosen or answered.')
      const wantsNextPage = reader.seen.paging && isPoll && !pattern
      const waits = typed && !wantsNextPage && (!answered || answered.end === 'typed')
      const asked = waits ? await waitForReply(session, wait()) : answered?.end === 'asked'
      const options = { startedAt, asked, answered, maxTokens: args.max_output_tokens, screen: args.screen }
      return { ...readCommand(session, call, options), user }
    }

    // Neither a poll nor an interrupt queues behind a call that is still waiting.
    const result = inputs.every(interrupts) && !byMeaning ? reader.attend(exchange) : reader.inTurn(signal, exchange)
    return result.catch((error: unknown) => Promise.reject(orStopped(error, signal, describeLeft(session))))
  },
}

function describeLeft({ id, label, exit, liveRun }: Session): string {
  const recipe = liveRun?.status === 'running' ? ', and so does its recipe' : ''
  return `This call types and waits no more. ${id} (${label}) ${exit ? 'has ended' : `still runs${recipe}`}.`
}

function choiceOf({ select, check }: Args, hasOtherInput: boolean): Answering['choice'] {
  if (select && check?.length) throw new UsageError('give select or check, not both')
  if (select) return { select }
  // Some models fill in every field, so an empty list unticks everything only where it is all that the call says.
  return check && (check.length > 0 || !hasOtherInput) ? { check } : undefined
}

function jobIdOf({ job_id, session_id }: Args): string {
  const numbered = session_id ? `term-${session_id}` : undefined
  const id = job_id || numbered
  if (!id) throw new UsageError('job_id is required')
  if (numbered && numbered !== id)
    throw new UsageError(`job_id is ${id} but session_id means ${numbered}; give one of them`)
  return id
}

// Everything is checked before anything is typed.
async function inputsOf({ chars, paste, secret, keys, signal }: Args, sessions: Sessions): Promise<Input[]> {
  const inputs: Input[] = []
  if (secret && (chars || paste)) {
    throw new UsageError(
      `give ${chars ? 'chars' : 'paste'} or secret, not both: a secret is typed only at its own prompt`,
    )
  }
  if (paste) inputs.push({ kind: 'paste', text: paste })
  if (chars) inputs.push({ kind: 'text', text: chars })
  if (secret) inputs.push({ kind: 'text', text: `${await resolveSecret(sessions, secret)}\n`, secret: true })
  if (keys?.length) {
    for (const key of keys) encodeKey(key)
    inputs.push({ kind: 'keys', keys })
  }
  if (signal) inputs.push({ kind: 'signal', signal: signalNamed(signal) })
  return inputs
}
