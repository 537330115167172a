import { writeFileSync } from 'node:fs'
import { extname } from 'node:path'
import { parseArgs } from 'node:util'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { checkReply, reach } from '../client/holders.js'
import { nameAndRest } from '../client/options.js'
import { EXIT_CODES } from '../exit-codes.js'
import type { Request } from '../holder/protocol.js'

export async function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true })
  const [name, file = ''] = nameAndRest(positionals, 1, 'screenshot NAME FILE')
  const format = extname(file).slice(1).toLowerCase()
  if (format !== 'png' && format !== 'svg') {
    throw new UsageError(`Expected a file that ends in .png or .svg, found ${JSON.stringify(file)}.`)
  }
  const reached = await reach(name)
  reached.connection.send({ type: 'screenshot', format } satisfies Request)
  const { fields } = await checkReply(reached, await reached.connection.receive())
  // This process writes the file, so that it is the caller's folder and sandbox that count.
  try {
    writeFileSync(file, String(fields.base64), 'base64')
  } catch (error) {
    console.error(`dsh-expect: Cannot write ${file}: ${messageOf(error)}`)
    return EXIT_CODES.failed
  }
  console.log(`Wrote ${file}.`)
  return EXIT_CODES.completed
}
