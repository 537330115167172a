import type { ToolCallView, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'
import type { ToolName } from '../sessions/host.js'

type Args = Readonly<Record<string, unknown>>

// Titles leave out what is typed and a recipe's parameters, which may be secret.
const TITLES: Record<ToolName, (args: Args) => string> = {
  exec_command: ({ cmd }) => String(cmd),
  write_stdin: ({ job_id, session_id, chars, keys, secret, signal }) =>
    `${chars || keys || secret || signal ? 'Type into' : 'Read'} ${job_id ?? `term-${session_id}`}`,
  run_recipe: ({ recipe, source, job_id }) =>
    recipe || source ? `Recipe ${recipe ?? '(inline)'}` : `Resume ${job_id}`,
  list_recipes: ({ name }) => (name ? `Show recipe ${name}` : 'List recipes'),
  manage_session: ({ action, job_id }) => `Terminals: ${action} ${job_id ?? ''}`.trimEnd(),
  draft_recipe: ({ job_id }) => `Draft a recipe from ${job_id}`,
}

const ON_A_TERMINAL: readonly ToolName[] = ['exec_command', 'write_stdin', 'run_recipe']

export function presentCall(name: ToolName, args: Args): ToolCallView {
  const title = TITLES[name](args)
  if (!ON_A_TERMINAL.includes(name))
    return { card: 'generic', title, kind: name === 'manage_session' ? 'other' : 'read' }
  return { card: 'terminal', title, ...(typeof args.workdir === 'string' && { cwd: args.workdir }) }
}

/** What a card needs of a result, and cannot safely read from its text. */
export function cardFacts({ exit_code, signal }: { exit_code?: number; signal?: string }) {
  return { ...(exit_code !== undefined && { exitCode: exit_code }), ...(signal !== undefined && { signal }) }
}

export function presentResult(name: ToolName, result: ToolResult): ToolResultView | undefined {
  if (!ON_A_TERMINAL.includes(name)) return undefined
  if (result.isError) return { card: 'generic' }
  const output = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
  return { card: 'terminal', output, ...(result.meta as ReturnType<typeof cardFacts> | undefined) }
}
