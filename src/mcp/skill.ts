import type { Server } from '@modelcontextprotocol/sdk/server/index.js'
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { describeSkill, skillFile } from '../tools/skill.js'

const { name, description, content } = describeSkill()
const uri = `skill://${name}/SKILL.md`
const mimeType = 'text/markdown'

/** MCP has no skills, so ours is both a resource, which the model can read, and a prompt, which the person can send. */
export function offerSkill(server: Server): void {
  server.registerCapabilities({ prompts: {}, resources: {} })
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [{ uri, name, description, mimeType }] }))
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }))
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => {
    if (params.uri !== uri) throw unknown('resource', params.uri, uri)
    return { contents: [{ uri, mimeType, text: skillFile() }] }
  })
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [{ name, description }] }))
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    if (params.name !== name) throw unknown('prompt', params.name, name)
    return { description, messages: [{ role: 'user', content: { type: 'text', text: content } }] }
  })
}

function unknown(kind: string, given: string, only: string): McpError {
  return new McpError(ErrorCode.InvalidParams, `Unknown ${kind} "${given}". The only one is ${only}.`)
}
