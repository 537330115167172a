import { parseArgs } from 'node:util'
import { UsageError } from '../../terminal/errors.js'
import { callHolder } from '../client/call.js'
import { countOf, nameAndRest, WAIT_FOR_OPTION, WAIT_OPTIONS, waitArguments } from '../client/options.js'

const OPTIONS = {
  ...WAIT_OPTIONS,
  ...WAIT_FOR_OPTION,
  screen: { type: 'boolean' },
  'skip-unread': { type: 'boolean' },
  search: { type: 'string' },
  context: { type: 'string' },
} as const

const NOT_WITH_SEARCH = ['wait-for', 'timeout', 'screen', 'skip-unread'] as const

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const [name] = nameAndRest(positionals, 0, 'read NAME')
  const waiting = waitArguments(flags)
  if (flags.search === undefined) {
    if (flags.context !== undefined) throw new UsageError('--context goes with --search.')
    const poll = { ...waiting, screen: flags.screen, skip_unread: flags['skip-unread'] }
    return (await callHolder(name, { type: 'call', tool: 'write_stdin', args: poll }, flags)).exitCode
  }
  const stray = NOT_WITH_SEARCH.find((option) => flags[option] !== undefined)
  if (stray) throw new UsageError(`--search looks through the output so far, and does not take --${stray}.`)
  const search = { action: 'search', pattern: flags.search, context: countOf('context', flags.context), ...waiting }
  return (await callHolder(name, { type: 'call', tool: 'manage_session', args: search }, flags)).exitCode
}
