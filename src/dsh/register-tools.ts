import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { defineTool, type ParameterSchemaSpec, type ToolRunContext } from '@deepseek-ai/dsh-tools'
import { TOOL_NAMES } from '../sessions/host.js'
import type { Call, Toolbox } from '../tools/index.js'
import type { Schema } from '../tools/types.js'
import { cardFacts, presentCall, presentResult } from './cards.js'
import { guardNames } from './clash.js'
import { attachImage } from './images.js'

export function registerTools(ctx: Context, toolbox: Toolbox, callOf: (exec: ToolRunContext) => Promise<Call>): void {
  const watchForRivals = guardNames(ctx, Object.values(toolbox.names))
  for (const tool of toolbox.tools) {
    const name = TOOL_NAMES.find((each) => toolbox.names[each] === tool.name)
    if (!name) continue
    const definition = defineTool({
      name: tool.name,
      description: tool.description,
      parameters: propertiesOf(tool.inputSchema),
      output: {
        schema: { type: 'object', additionalProperties: true, properties: propertiesOf(tool.outputSchema) },
        render(_args, value) {
          const { image } = value as { image?: ImageAttachmentRef }
          const text = { type: 'text', text: tool.render(value) } as const
          return image ? [text, { type: 'image', attachment: image }] : [text]
        },
        presentationMeta: (_args, value) => cardFacts(value as object),
      },
      async execute(args, exec) {
        let image: ImageAttachmentRef | undefined
        const showImage = async (png: Buffer) => {
          image = await attachImage(ctx, exec, png)
          return image !== undefined
        }
        const result = await tool.execute(args, { ...(await callOf(exec)), showImage })
        return { ...result, ...(image && { image }) } as never
      },
      presentCall: (args) => presentCall(name, args),
      presentResult: (_args, result) => presentResult(name, result),
    })
    ctx.tools.register(definition)
  }
  watchForRivals()
}

// The host's dialect marks a property as required on the property itself, and wants every object declared open or not.
function propertiesOf({ properties = {}, required }: Schema): ParameterSchemaSpec {
  const specs = Object.entries(properties).map(([name, schema]) => [
    name,
    { ...specOf(schema), ...(required?.includes(name) && { required: true }) },
  ])
  return Object.fromEntries(specs)
}

function specOf(schema: Schema): object {
  const { required: _, properties, items, ...plain } = schema
  return {
    ...plain,
    ...(items && { items: specOf(items) }),
    ...(properties && { properties: propertiesOf(schema) }),
    ...(schema.type === 'object' && { additionalProperties: true }),
  }
}
