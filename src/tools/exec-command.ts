import type { Call } from '../sessions/call.js'
import { converse, usualWaitMs } from '../sessions/converse.js'
import { refuseWhileTaken } from '../sessions/keyboard.js'
import { childEnvironment, prepareSession } from '../sessions/open-session.js'
import type { Session } from '../sessions/session.js'
import { KeptShell } from '../sessions/shells/kept-shell.js'
import { asIfTypedAtPrompt, shellOptions } from '../sessions/shells/launch.js'
import { commandArgv } from '../sessions/shells/shell.js'
import { patternOf } from '../sessions/wait.js'
import { withStandIn } from '../terminal/editor/environment.js'
import { COMMAND_VARIABLES } from '../terminal/environment.js'
import { UsageError } from '../terminal/errors.js'
import { checkSize } from '../terminal/size.js'
import { ANSWERS, entriesOf } from './answers.js'
import { refuseArguments } from './check-arguments.js'
import { readCommand } from './read-command.js'
import { COMMAND_RESULT, type CommandResult, renderCommand } from './results/command.js'
import {
  ESCALATION_ARGUMENTS,
  FLAG,
  flag,
  INTEGER,
  object,
  TEXT,
  text,
  type ValueOf,
  WAIT_ARGUMENTS,
  WAIT_FOR,
  WORKDIR,
} from './schemas.js'
import { STEPS, stepsOf } from './steps.js'
import { orStopped } from './stopped.js'
import type { Tool } from './types.js'

const ARGUMENTS = object(
  {
    cmd: TEXT,
    answers: {
      ...ANSWERS,
      description:
        'In any order, each used once unless repeat. question: whole words (or plurals) of it or of a form field, "a ... b" for ' +
        'words apart; for yes/no quote its verb (delete, skip). answer: text, yes/no or a menu label ("" takes the ' +
        'default); or check: the labels to leave ticked; or secret: a configured name. An editor is the question ' +
        '"edit": answer is the whole new file, or replace changes text that is there once.',
    },
    defaults: flag('Other questions take their default, unless it destroys; a form is sent.'),
    steps: {
      ...STEPS,
      description:
        'Inputs as in write_stdin, before answers. Each waits for the program to settle; a failure stops them.',
    },
    workdir: WORKDIR,
    wait_for: WAIT_FOR,
    ...WAIT_ARGUMENTS,
    keep_shell: flag('Keep the shell, with its directory and variables.'),
    job_id: text('Run cmd in this kept shell.'),
    rows: INTEGER,
    cols: INTEGER,
    encoding: text('Such as gbk.'),
    tty: flag('false uses pipes.'),
    shell: TEXT,
    login: FLAG,
    notify: flag('false: no notice of its end.'),
    ...ESCALATION_ARGUMENTS,
  },
  'cmd',
)

type Args = ValueOf<typeof ARGUMENTS>

type Collect = (session: Session) => Promise<CommandResult>

export const execCommand: Tool<Args, CommandResult> = {
  name: 'exec_command',
  description:
    'Run a shell command on a real terminal, in as few calls as you can: give answers for the prompts, menus, forms ' +
    'and editors that you expect (guess: unused ones do no harm), or steps for keys and clicks. Returns at exit, an ' +
    'unanswered question, wait_for or yield_time_ms, with a job_id if it lives on.',
  inputSchema: ARGUMENTS,
  outputSchema: COMMAND_RESULT,
  annotations: { title: 'Run a command', readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  render: renderCommand,

  async execute(args, call) {
    const { sessions, signal } = call
    const startedAt = performance.now()
    if (!args.cmd.trim()) throw new UsageError('cmd is empty')
    if (args.cmd.includes('\0')) throw new UsageError('cmd holds a NUL, which no shell can take')
    const pattern = patternOf(args.wait_for)
    const answers = await entriesOf(args.answers, sessions)
    const steps = await stepsOf(args.steps, sessions)
    const { settings } = sessions
    const exchange = { steps, answers, defaults: args.defaults, pattern }
    const timeoutMs = args.yield_time_ms ?? usualWaitMs(exchange, settings)
    const collect: Collect = async (session) => {
      session.reader.setNotices(args.notify ?? true)
      const from = session.terminal.transcript.end
      const reply = await converse(session, exchange, { timeoutMs, from, forCommand: false, signal, settings })
      return readCommand(session, call, { ...reply, startedAt, maxTokens: args.max_output_tokens })
    }
    return args.job_id ? runInKeptShell(sessions.find(args.job_id), args, call, collect) : start(args, call, collect)
  },
}

async function start(args: Args, call: Call, collect: Collect): Promise<CommandResult> {
  const { sessions } = call
  const { cmd, tty = true } = args
  const { rows = sessions.settings.rows, cols = sessions.settings.cols } = args
  checkSize({ rows, cols })
  const cwd = sessions.directory(args.workdir)
  const { argv, origin, kept, label } = call.argv
    ? { argv: call.argv, origin: { argv: call.argv, cwd }, kept: undefined, label: cmd }
    : throughShell(args, cwd, call)
  const env = withStandIn(childEnvironment(sessions))
  const launch = { argv, cwd, env, size: { rows, cols }, tty, ...(args.encoding && { encoding: args.encoding }) }
  const open = await prepareSession({ launch, label, origin, args, shell: kept, env: COMMAND_VARIABLES }, call)
  const session = open()
  try {
    if (kept) session.runCommand(kept, cmd)
    return await session.reader.attend(() => collect(session))
  } catch (error) {
    // A caller that named the terminal beforehand can come back to it.
    if (session.id) throw error
    // The caller never gets an id for it, so nobody else would end it.
    await session.kill()
    sessions.free(session)
    throw orStopped(error, call.signal, `The command was ended: ${session.label}`)
  }
}

function throughShell({ cmd, login = false, tty = true, ...args }: Args, cwd: string, { sessions }: Call) {
  const shell = sessions.shells.resolve(args.shell, cwd)
  const options = shellOptions(shell, login, sessions)
  const kept = args.keep_shell ? new KeptShell(shell, options) : undefined
  const origin = { argv: commandArgv(shell, cmd, { login }), command: cmd, cwd }
  const argv = kept?.argv ?? commandArgv(shell, tty ? asIfTypedAtPrompt(shell, cmd, cwd) : cmd, options)
  return { argv, origin, kept, label: kept ? `kept ${shell.name}` : cmd }
}

function runInKeptShell(session: Session, args: Args, call: Call, collect: Collect): Promise<CommandResult> {
  const { shell } = session
  const { sessions, signal } = call
  if (!shell) {
    throw new UsageError(
      `${session.id} is not a kept shell. Type into it with ${sessions.advice.type(session.id)}, or start one with keep_shell.`,
    )
  }
  const fixed = ['shell', 'login', 'rows', 'cols', 'encoding', 'sandbox_permissions', 'justification'] as const
  refuseArguments(args, fixed, 'is fixed when a shell starts; leave out job_id to start another')
  return session.reader.inTurn(signal, async () => {
    refuseWhileTaken(session, sessions)
    if (session.liveRun) throw new UsageError(`a recipe is using ${session.id}; let it finish first`)
    // A relative directory means the same in every call, wherever the shell has gone since.
    session.runCommand(shell, args.cmd, args.workdir ? sessions.directory(args.workdir) : undefined)
    session.reader.emit('seen')
    try {
      return await collect(session)
    } catch (error) {
      session.reader.setNotices(false)
      void shell.signal('SIGINT')
      throw orStopped(error, signal, `The command was sent SIGINT. Its shell, ${session.id}, is still open.`)
    }
  })
}
