import type { Advice } from '../sessions/advice.js'
import type { Call } from '../sessions/call.js'

/** The part of JSON Schema that every host accepts. */
export interface Schema {
  type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean'
  description?: string
  enum?: readonly string[]
  items?: Schema
  properties?: Readonly<Record<string, Schema>>
  required?: readonly string[]
}

export interface ObjectSchema extends Schema {
  type: 'object'
  properties: Readonly<Record<string, Schema>>
}

/** As MCP defines them. */
export interface Annotations {
  title: string
  readOnlyHint: boolean
  destructiveHint?: boolean
  openWorldHint: boolean
}

export interface Tool<Args = unknown, Result = object> {
  name: string
  /** Stands alone: some hosts show the model nothing else. */
  description: string
  inputSchema: ObjectSchema
  outputSchema: ObjectSchema
  annotations: Annotations
  /** Resolves to plain JSON. Throws for misuse, and when the call is aborted. */
  execute(args: Args, call: Call): Promise<Result>
  /** The text that the model reads. */
  render(result: Result, advice: Advice): string
}
