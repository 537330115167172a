import { parseArgs } from 'node:util'
import { UsageError } from '../../terminal/errors.js'
import { ANSWER_OPTIONS, entriesOf, exitCodeWithEdits, optionsIn } from '../client/answers.js'
import { atTerminal, attachTo } from '../client/attach.js'
import { callHolder, deliverReply } from '../client/call.js'
import { countOf, WAIT_FOR_OPTION, WAIT_OPTIONS, waitArguments } from '../client/options.js'
import { startHolder } from '../client/start-holder.js'
import { escapeKeyNamed } from '../escape-key.js'
import { EXIT_CODES } from '../exit-codes.js'
import type { Reply, ToolCall } from '../holder/protocol.js'
import { sizeOf } from '../mirror.js'
import { secretsOf } from '../secret-variables.js'

const OPTIONS = {
  ...ANSWER_OPTIONS,
  ...WAIT_OPTIONS,
  ...WAIT_FOR_OPTION,
  name: { type: 'string' },
  rows: { type: 'string' },
  cols: { type: 'string' },
  encoding: { type: 'string' },
  escape: { type: 'string' },
  'no-attach': { type: 'boolean' },
} as const

const NO_SHELL = ". No shell splits the command. For one that does, write: -- sh -c '...'"

export async function run(args: string[]): Promise<number> {
  const parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true })
  const { values: flags, positionals: argv, tokens } = parsed
  const [program] = argv
  // In `exec gh pr list --json`, the option could be meant for either.
  const isMixed = tokens.slice(-argv.length).some(({ kind }) => kind !== 'positional')
  if (program === undefined || isMixed) {
    throw new UsageError(
      'Expected the options, then -- and a command, as in: dsh-expect exec --defaults -- npx create-vue',
    )
  }
  escapeKeyNamed(flags.escape)
  const answers = await entriesOf(optionsIn(tokens))
  const secrets = secretsOf(answers.map(({ secret }) => secret))
  const attended = atTerminal() && !flags.json && !flags['no-attach']
  const size = attended ? sizeOf(process.stdout) : undefined
  const answering = { defaults: flags.defaults, ...waitArguments(flags) }
  const terminal = {
    rows: countOf('rows', flags.rows) ?? size?.rows,
    cols: countOf('cols', flags.cols) ?? size?.cols,
    encoding: flags.encoding,
  }
  const call = { answers, ...answering, ...terminal }
  const reached = await startHolder(flags.name, program, {
    type: 'call',
    tool: 'exec_command',
    args: call,
    argv,
    secrets,
    handsOver: attended,
  })
  let reply = await deliverReply(reached, flags).catch((error: Error) => {
    if (error.message.startsWith(`cannot start ${program}:`) && /\s/.test(program)) error.message += NO_SHELL
    throw error
  })
  if (attended) reply = await handOver(reached.record.name, reply, answering, flags.escape)
  return exitCodeWithEdits(reply, flags)
}

/** The person answers what the options did not. If they then hand back, the unused answers go on. */
async function handOver(name: string, first: Reply, answering: object, escapeKey: string | undefined): Promise<Reply> {
  let reply = first
  const call = (args: ToolCall['args'], handsOver = false) =>
    callHolder(name, { type: 'call', tool: 'write_stdin', args, handsOver }, {})
  // The last result says how to go on.
  const leave = async () => ({ ...reply, exitCode: (await call({})).exitCode })
  while (reply.exitCode === EXIT_CODES.yielded) {
    const { end, typed } = (await attachTo(name, { escape: escapeKey, handOver: true })).fields
    // A question that they left alone is still the one that the options could not answer.
    if (end !== 'handed_back' || !typed) return leave()
    reply = await call({ ...answering, reuse_answers: true }, true)
    if (reply.exitCode === EXIT_CODES.yielded && !reply.fields.answers_given) return leave()
  }
  return reply
}
