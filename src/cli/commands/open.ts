import { parseArgs } from 'node:util'
import { requestLinks } from '../../mcp/links.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { inCallersTerminal } from '../../terminal/platform/index.js'
import { askEach } from '../client/every-holder.js'
import { EXIT_CODES } from '../exit-codes.js'
import { Registry } from '../holder/registry.js'

export async function run(args: string[]): Promise<number> {
  parseArgs({ args })
  if (inCallersTerminal()) {
    throw new UsageError(
      "The links are not for an agent's terminal. The user runs dsh-expect open in one of their own.",
    )
  }
  const links = await requestLinks().catch((error) => {
    throw new UsageError(`Cannot reach the servers: ${messageOf(error)}`)
  })
  const registry = new Registry()
  const { replies } = await askEach(registry, registry.all(), { type: 'link' })
  for (const { text, record } of replies) links.push({ url: text, workspace: record.cwd, client: record.name })
  if (links.length === 0) {
    console.error(
      'dsh-expect: none of your MCP servers or terminals is running. In the harness, /terminals gives the link.',
    )
    return EXIT_CODES.failed
  }
  for (const { url, workspace, client } of links) console.log(`${url}  ${client ? `${client} in ` : ''}${workspace}`)
  return EXIT_CODES.completed
}
