import { parseArgs } from 'node:util'
import { callHolder } from '../client/call.js'
import { nameAndRest, WAIT_OPTIONS, waitArguments } from '../client/options.js'

const OPTIONS = { ...WAIT_OPTIONS, goto: { type: 'string' } } as const

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const [name, answer] = nameAndRest(positionals, 1, 'resume NAME ANSWER')
  const call = { answer, goto: flags.goto, ...waitArguments(flags) }
  return (await callHolder(name, { type: 'call', tool: 'run_recipe', args: call }, flags)).exitCode
}
