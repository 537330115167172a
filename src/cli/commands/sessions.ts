import { parseArgs } from 'node:util'
import { askEach, printList } from '../client/every-holder.js'
import { EXIT_CODES } from '../exit-codes.js'
import { Registry } from '../holder/registry.js'

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } })
  const registry = new Registry()
  const answers = await askEach(registry, registry.all(), { type: 'describe' })
  printList(answers, values.json)
  return answers.failed ? EXIT_CODES.failed : EXIT_CODES.completed
}
