import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { onTestFinished } from 'vitest'
import { CLI } from '../support/cli.js'
import { scratch } from '../support/scratch.js'

/** So long that a call which returns has had a reason to. */
export const PATIENT = { yield_time_ms: 600_000 }

/** The official clients, by the revision that they speak. The later one has no handshake. */
const SDKS = {
  '2025-11-25': async () => ({
    Transport: StdioClientTransport,
    create: (info, options) => new Client(info, options),
    elicitation: ElicitRequestSchema,
    callTool: (client, params, options) => client.callTool(params, undefined, options),
  }),
  '2026-07-28': async () => {
    const { Client } = await import('@modelcontextprotocol/client')
    return {
      Transport: (await import('@modelcontextprotocol/client/stdio')).StdioClientTransport,
      create: (info, options) => new Client(info, { ...options, versionNegotiation: { mode: { pin: '2026-07-28' } } }),
      elicitation: 'elicitation/create',
      callTool: (client, params, options) => client.callTool(params, options),
    }
  },
}
export const REVISIONS = Object.keys(SDKS)

/** An official client on a server that starts in a scratch folder. By default the server is the built one. */
export async function connect(options = {}) {
  const { command = CLI, args = ['mcp'], env, name = 'test', onElicit, revision = REVISIONS[0] } = options
  const [folder, temporary] = [scratch(), scratch()]
  const sdk = await SDKS[revision]()
  const client = sdk.create({ name, version: '1.0.0' }, { capabilities: onElicit ? { elicitation: { url: {} } } : {} })
  if (onElicit) client.setRequestHandler(sdk.elicitation, ({ params }) => onElicit(params))
  const faults = []
  client.onerror = (error) => faults.push(error.message)
  const own = { HOME: temporary, TMPDIR: temporary }
  // The server must not inherit our standard error: gVisor shuts that socket down, and a later test's write would fail.
  const transport = new sdk.Transport({ command, args, cwd: folder, env: { ...own, ...env }, stderr: 'pipe' })
  transport.stderr.on('data', (bytes) => process.stderr.write(bytes))
  await client.connect(transport)
  onTestFinished(() => client.close())
  // From here on the client checks each result against its tool's output schema.
  const { tools } = await client.listTools()

  async function call(name, input, options) {
    const { content, structuredContent, isError } = await sdk.callTool(client, { name, arguments: input }, options)
    return { ...structuredContent, isError, text: content[0].text }
  }
  return { client, tools, call, folder, temporary, faults }
}
