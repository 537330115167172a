import { join, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { UsageError } from '../../terminal/errors.js'
import { askEach, printList } from '../client/every-holder.js'
import { findHolder } from '../client/holders.js'
import { EXIT_CODES } from '../exit-codes.js'
import { Registry } from '../holder/registry.js'

const OPTIONS = { all: { type: 'boolean' }, json: { type: 'boolean' } } as const

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals: names } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (names.length > 0 === (flags.all === true)) {
    throw new UsageError("Expected either a terminal's name or --all, as in: dsh-expect close NAME")
  }
  const registry = new Registry()
  const records = flags.all
    ? registry.all().filter(({ cwd }) => join(cwd, sep).startsWith(join(process.cwd(), sep)))
    : [...new Set(names)].flatMap((name) => registry.find(name) ?? [])
  const unknown = names.filter((name) => !registry.find(name))
  // With nothing to close, this throws the usual error.
  if (records.length === 0 && unknown[0] !== undefined) findHolder(registry, unknown[0])
  for (const name of unknown) console.error(`dsh-expect: There is no terminal called ${name}.`)
  const answers = await askEach(registry, records, { type: 'close' })
  printList(answers, flags.json)
  if (answers.failed) return EXIT_CODES.failed
  return unknown.length > 0 ? EXIT_CODES.usage : EXIT_CODES.completed
}
