import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { onTestFinished } from 'vitest'
import { CLI } from '../support/cli.js'
import { scratch } from '../support/scratch.js'

/** So long that a call which returns has had a reason to. */
export const PATIENT = { yield_time_ms: 600_000 }

/** The official client on a server that starts in a scratch folder. By default the server is the built one. */
export async function connect({ command = CLI, args = ['mcp'], env, name = 'test', onElicit } = {}) {
  const [folder, temporary] = [scratch(), scratch()]
  const client = new Client({ name, version: '1.0.0' }, { capabilities: onElicit ? { elicitation: { url: {} } } : {} })
  if (onElicit) client.setRequestHandler(ElicitRequestSchema, ({ params }) => onElicit(params))
  const faults = []
  client.onerror = (error) => faults.push(error.message)
  const own = { HOME: temporary, TMPDIR: temporary }
  await client.connect(new StdioClientTransport({ command, args, cwd: folder, env: { ...own, ...env } }))
  onTestFinished(() => client.close())
  // From here on the client checks each result against its tool's output schema.
  const { tools } = await client.listTools()

  async function call(name, input, options) {
    const { content, structuredContent, isError } = await client.callTool(
      { name, arguments: input },
      undefined,
      options,
    )
    return { ...structuredContent, isError, text: content[0].text }
  }
  return { client, tools, call, folder, temporary, faults }
}
