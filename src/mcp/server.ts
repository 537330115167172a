import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  type Tool as ListedTool,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js'
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../terminal/errors.js'
import type { Call, ServedTool, Toolbox } from '../tools/index.js'
import { reportProgress } from './progress.js'

/** Serves the tools on one connection. Resolves when it has closed and every terminal that it opened is gone. */
export async function serveTools(toolbox: Toolbox, transport: Transport): Promise<void> {
  const sessions = toolbox.openSessions()
  const calls = new Set<Promise<CallToolResult>>()
  // The SDK's higher-level server takes only Zod schemas, and the tools are defined in JSON Schema.
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {} }, instructions: toolbox.instructions },
  )

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolbox.tools.map(listingOf) }))
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const tool = toolbox.tools.find(({ name }) => name === params.name)
    if (!tool) {
      const names = toolbox.tools.map(({ name }) => name).join(', ')
      throw new McpError(ErrorCode.InvalidParams, `Unknown tool "${params.name}". The tools are ${names}.`)
    }
    const progress = reportProgress(params._meta?.progressToken, sendNotification)
    const call = callTool(tool, params.arguments ?? {}, { sessions, signal, progress: progress?.report })
    calls.add(call)
    return call.finally(() => {
      calls.delete(call)
      progress?.stop()
    })
  })

  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve
  })
  await server.connect(transport)
  await closed
  await Promise.all([sessions.closeAll(), ...calls])
  // A call that was under way may have opened one more.
  await sessions.closeAll()
}

function listingOf({ name, description, inputSchema, outputSchema, annotations }: ServedTool): ListedTool {
  return { name, title: annotations.title, description, inputSchema, outputSchema, annotations } as ListedTool
}

/** A failure is a result, not a protocol error, so that the model reads it and can correct itself. */
async function callTool(tool: ServedTool, args: unknown, call: Call): Promise<CallToolResult> {
  try {
    const result = await tool.execute(args, call)
    return { content: [{ type: 'text', text: tool.render(result) }], structuredContent: { ...result } }
  } catch (error) {
    return { content: [{ type: 'text', text: messageOf(error) }], isError: true }
  }
}
