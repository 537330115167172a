import { parseArgs } from 'node:util'
import { UsageError } from '../../terminal/errors.js'
import { atTerminal, attachTo } from '../client/attach.js'
import { findHolder } from '../client/holders.js'
import { nameAndRest } from '../client/options.js'
import { Registry } from '../holder/registry.js'

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { escape: { type: 'string' } }, allowPositionals: true })
  const [name] = nameAndRest(positionals, 0, 'attach NAME')
  const { mark } = findHolder(new Registry(), name)
  if (!atTerminal()) {
    throw new UsageError(`attach is for a person at a terminal. A script has \`dsh-expect read ${name} --screen\`.`)
  }
  // All that it drew would come back as the program's output, without end.
  if (Object.entries(mark).every(([variable, value]) => process.env[variable] === value)) {
    throw new UsageError(`This is ${name} itself, so it cannot be attached from here.`)
  }
  const { text, exitCode } = await attachTo(name, { escape: values.escape, handOver: false })
  console.error(`dsh-expect: ${text}`)
  return exitCode
}
