import { messageOf, SpawnError, UsageError } from '../terminal/errors.js'
import { requireNode } from '../terminal/platform/index.js'
import { EXIT_CODES } from './exit-codes.js'
import { HolderError } from './holder/error.js'
import { isNamedRun } from './named-run.js'

interface Command {
  run(args: string[]): Promise<number>
}

// Each command loads only its own code: start-up is most of the time that a short run takes.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['run', () => import('./commands/run.js')],
  ['exec', () => import('./commands/exec.js')],
  ['send', () => import('./commands/send.js')],
  ['read', () => import('./commands/read.js')],
  ['resume', () => import('./commands/resume.js')],
  ['sessions', () => import('./commands/sessions.js')],
  ['close', () => import('./commands/close.js')],
  ['attach', () => import('./commands/attach.js')],
  ['draft', () => import('./commands/draft.js')],
  ['screenshot', () => import('./commands/screenshot.js')],
  ['list', () => import('./commands/list.js')],
  ['show', () => import('./commands/show.js')],
  ['check', () => import('./commands/check.js')],
  ['graph', () => import('./commands/graph.js')],
  ['record', () => import('./commands/record.js')],
  ['test', () => import('./commands/test.js')],
  ['shells', () => import('./commands/shells.js')],
  ['mcp', () => import('./commands/mcp.js')],
  ['open', () => import('./commands/open.js')],
  ['skill', () => import('./commands/skill.js')],
])

const [name = '', ...args] = process.argv.slice(2)
const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args

async function dispatch(): Promise<number> {
  requireNode()
  if (name === 'hold') return (await import('./commands/hold.js')).run()
  const load = isNamedRun(process.argv.slice(2)) ? () => import('./commands/run-named.js') : COMMANDS.get(name)
  if (load && !ownArgs.includes('--help') && !ownArgs.includes('-h')) return (await load()).run(args)

  const { describeCommand, describeCommands } = await import('./help.js')
  if (load) {
    console.log(describeCommand(name))
  } else if (['--help', '-h', 'help'].includes(name)) {
    console.log(args[0] && COMMANDS.has(args[0]) ? describeCommand(args[0]) : describeCommands())
  } else if (name === '--version') {
    console.log((await import('./version.js')).ownVersion())
  } else {
    const { quote, suggest } = await import('../engine/recipe/wording.js')
    const problem = name ? `Unknown command ${quote(name)}.${suggest(name, COMMANDS.keys())}` : 'Expected a command.'
    throw new UsageError(`${problem}\n\n${describeCommands()}`)
  }
  return EXIT_CODES.completed
}

/** The commands that take the caller's own words, which may begin with a dash. */
const AFTER_DASHES: Record<string, string> = { exec: '-- COMMAND', send: 'NAME -- TEXT', resume: 'NAME -- ANSWER' }

function describeBadOption({ code, message }: NodeJS.ErrnoException): string {
  // Node goes on to explain `--`, which in other commands is rarely what was meant.
  const [problem] = message.split(/\.\s/)
  const form = code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION' && AFTER_DASHES[name]
  const advice = form ? ` If it is meant for the program, put -- first: dsh-expect ${name} ${form}.` : ''
  return `${problem}.${advice} See dsh-expect ${name} --help.`
}

function report(thrown: unknown): number {
  const lostFolder = (thrown as NodeJS.ErrnoException).syscall === 'uv_cwd'
  const error = lostFolder ? new UsageError('The working directory no longer exists. Change to another.') : thrown
  const badOption = String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS')
  const isFailure = error instanceof SpawnError || error instanceof HolderError
  if (!(badOption || error instanceof UsageError || isFailure)) throw error
  const message = badOption ? describeBadOption(error as NodeJS.ErrnoException) : messageOf(error)
  console.error(`dsh-expect: ${message}`)
  if (ownArgs.includes('--json')) console.log(JSON.stringify({ error: message }))
  return isFailure ? EXIT_CODES.failed : EXIT_CODES.usage
}

/** `console.log` ignores a write that fails. A reader that has left, as `head` does, needs no message. */
function reportLostOutput(): void {
  process.stdout
    .on('error', () => {})
    .once('error', ({ code }) => {
      if (code === 'EPIPE') return
      console.error(`dsh-expect: Cannot write to standard output (${code}).`)
      process.on('exit', () => {
        process.exitCode ||= EXIT_CODES.failed
      })
    })
}

export function main(): void {
  reportLostOutput()
  // If the event loop runs dry before a command is done, that must not look like success.
  process.exitCode = EXIT_CODES.failed
  dispatch()
    .catch(report)
    .then((code) => {
      process.exitCode = code
    })
}
