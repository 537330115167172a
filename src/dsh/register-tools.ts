import type { Context } from '@deepseek-ai/cordis'
import { defineTool, type JsonValue, type ParameterSchemaSpec, type ToolRunContext } from '@deepseek-ai/dsh-tools'
import { TOOL_NAMES } from '../sessions/host.js'
import type { Call, Toolbox } from '../tools/index.js'
import type { Schema } from '../tools/types.js'
import { cardFacts, presentCall, presentResult } from './cards.js'
import { guardNames } from './clash.js'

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
        render: (_args, value) => [{ type: 'text', text: tool.render(value) }],
        presentationMeta: (_args, value) => cardFacts(value as object),
      },
      execute: async (args, exec) =>
        (await tool.execute(args, await callOf(exec))) as Record<string, JsonValue> as never,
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
