import { ProtocolError, ProtocolErrorCode, type Server } from '@modelcontextprotocol/server'
import { describeSkill, skillFile } from '../tools/skill.js'

const { name, description, content } = describeSkill()
const uri = `skill://${name}/SKILL.md`
const mimeType = 'text/markdown'

/** Core MCP has no skills, so ours is both a resource, which the model can read, and a prompt, which the person can send. */
export function offerSkill(server: Server): void {
  server.registerCapabilities({ prompts: {}, resources: {} })
  server.setRequestHandler('resources/list', () => ({ resources: [{ uri, name, description, mimeType }] }))
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }))
  server.setRequestHandler('resources/read', ({ params }) => {
    if (params.uri !== uri) throw unknown('resource', params.uri, uri)
    return { contents: [{ uri, mimeType, text: skillFile() }] }
  })
  server.setRequestHandler('prompts/list', () => ({ prompts: [{ name, description }] }))
  server.setRequestHandler('prompts/get', ({ params }) => {
    if (params.name !== name) throw unknown('prompt', params.name, name)
    return { description, messages: [{ role: 'user', content: { type: 'text', text: content } }] }
  })
}

function unknown(kind: string, given: string, only: string): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown ${kind} "${given}". The only one is ${only}.`)
}
