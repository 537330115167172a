import { parseArgs } from 'node:util'
import { UsageError } from '../../terminal/errors.js'
import { callHolder } from '../client/call.js'
import { nameAndRest } from '../client/options.js'

const OPTIONS = { save: { type: 'string' }, json: { type: 'boolean' } } as const

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const [name] = nameAndRest(positionals, 0, 'draft NAME')
  if (flags.save === '') throw new UsageError("--save takes the recipe's name, and was given nothing.")
  const call = { type: 'call', tool: 'draft_recipe', args: { save: flags.save }, cwd: process.cwd() } as const
  return (await callHolder(name, call, flags)).exitCode
}
