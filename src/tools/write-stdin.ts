import { compileRegex } from '../engine/match/regex.js'
import { sleep } from '../terminal/clock.js'
import { UsageError } from '../terminal/errors.js'
import { encodeKey } from '../terminal/keys.js'
import { signalNamed } from '../terminal/signals.js'
import type { Input } from '../terminal/types.js'
import { COMMAND_RESULT, type CommandResult, renderCommand, reportCommand } from './results/command.js'
import { flag, TEXT, text, WAIT_ARGUMENTS, WAIT_FOR, type WaitArgs } from './schemas.js'
import { resolveSecret } from './sessions/secrets.js'
import { orAbort, type Session } from './sessions/session.js'
import type { Sessions } from './sessions/sessions.js'
import { waitForReason } from './sessions/wait.js'
import type { Tool } from './types.js'

interface Args extends WaitArgs {
  job_id?: string
  session_id?: number
  chars?: string
  keys?: string[]
  secret?: string
  signal?: string
  wait_for?: string
  screen?: boolean
}

const INTERRUPT = '\x03'

export const writeStdin: Tool<Args, CommandResult> = {
  name: 'write_stdin',
  description:
    'Type into a live terminal and return its new output. With no input it waits, or reads the next page. Returns ' +
    'when the program exits, waits for input or prints wait_for; with neither wait_for nor yield_time_ms, also after ' +
    'a short quiet. Input pauses a running recipe.',
  inputSchema: {
    type: 'object',
    properties: {
      job_id: TEXT,
      session_id: { type: 'integer', description: 'N for job_id term-N.' },
      chars: text('Text; a newline is Enter.'),
      secret: text('Name of a configured secret, typed with Enter at a password prompt.'),
      keys: { type: 'array', items: TEXT, description: 'After chars: Enter, Down, Tab, Escape, Ctrl+C, F5...' },
      signal: text('Such as SIGINT.'),
      wait_for: WAIT_FOR,
      screen: flag('Also return the rendered screen.'),
      ...WAIT_ARGUMENTS,
    },
  },
  outputSchema: COMMAND_RESULT,
  annotations: { title: 'Type into a terminal', readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  render: renderCommand,

  async execute(args, { sessions, signal }) {
    const startedAt = performance.now()
    const { settings } = sessions
    const session = sessions.find(jobIdOf(args))
    const pattern = args.wait_for ? compileRegex(args.wait_for) : undefined
    const inputs = await inputsOf(args, sessions)

    async function exchange(): Promise<CommandResult> {
      // Output that came between two calls is new to a poll, but it is no reply to input that is yet to be typed.
      const from = inputs.length > 0 ? session.terminal.transcript.end : session.shownUpTo

      await orAbort(type(session, inputs, signal), signal)
      const timeoutMs = args.yield_time_ms ?? settings.defaultYieldTimeMs
      const quietMs = args.yield_time_ms === undefined ? settings.pollYieldTimeMs : undefined
      const wantsNextPage = session.paging && inputs.length === 0 && !pattern
      const asked = !wantsNextPage && (await waitForReason(session, { timeoutMs, pattern, from, quietMs, signal }))
      return reportCommand(session, sessions, {
        startedAt,
        asked,
        maxTokens: args.max_output_tokens,
        screen: args.screen,
      })
    }

    // Neither a poll nor an interrupt queues behind a call that is still waiting.
    return inputs.every(interrupts) ? session.attend(exchange) : session.inTurn(signal, exchange)
  },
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
async function inputsOf({ chars, secret, keys, signal }: Args, sessions: Sessions): Promise<Input[]> {
  const inputs: Input[] = []
  if (secret && chars) throw new UsageError('give chars or secret, not both: a secret is typed only at its own prompt')
  if (chars) inputs.push({ kind: 'text', text: chars })
  if (secret) inputs.push({ kind: 'text', text: `${await resolveSecret(sessions, secret)}\n`, secret: true })
  if (keys?.length) {
    for (const key of keys) bytesOf(key)
    inputs.push({ kind: 'keys', keys })
  }
  if (signal) inputs.push({ kind: 'signal', signal: signalNamed(signal) })
  return inputs
}

function bytesOf(key: string): string {
  return encodeKey(key, { applicationCursor: false })
}

function interrupts(input: Input): boolean {
  if (input.kind === 'signal') return true
  return (input.kind === 'keys' ? input.keys.map(bytesOf).join('') : input.text) === INTERRUPT
}

async function type(session: Session, inputs: readonly Input[], signal: AbortSignal | undefined): Promise<void> {
  const { terminal, shell } = session
  if (inputs.length === 0) return
  if (process.platform === 'win32' && terminal.tty) {
    // A Windows console drops what is typed while it starts.
    await sleep(terminal.clock, session.openedAt + session.settings.windowsPtyStartupGraceMs - performance.now())
  }
  for (const input of inputs) {
    if (input.kind === 'text' && input.secret) await admitSecret(session, input.text.slice(0, -1))
    if (terminal.exit) {
      session.remarks.push('The program had already ended, so this was not typed.')
      return
    }
    signal?.throwIfAborted()
    session.liveRun?.noteManualInput()
    if (session.run) session.run.pauseShown = true
    if (shell && input.kind === 'signal') await shell.signal(input.signal)
    else await terminal.input(input, { cancelled: () => signal?.aborted === true })
  }
}

async function admitSecret({ terminal, shell }: Session, value: string): Promise<void> {
  terminal.secrets.add(value)
  if (terminal.exit) return
  // An idle kept shell has echo off too, and would run the secret as a command.
  if ((shell && shell.state !== 'running') || !(await terminal.echoIsOff())) {
    throw new UsageError('the secret was not typed: the program is not at a password prompt with echo off')
  }
}
