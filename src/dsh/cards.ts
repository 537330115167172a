import type { ToolCallView, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'
import type { ToolName } from '../sessions/host.js'

type Args = Readonly<Record<string, unknown>>

// Titles leave out what is typed and a recipe's parameters, which may be secret.
const TITLES: Record<ToolName, (args: Args) => string> = {
  exec_command: ({ cmd }) => String(cmd),
  write_stdin: (args) => `${describeInput(args)} ${args.job_id ?? `term-${args.session_id}`}`,
  run_recipe: ({ recipe, source, job_id }) =>
    recipe || source ? `Recipe ${recipe ?? '(inline)'}` : `Resume ${job_id}`,
  list_recipes: ({ name, syntax }) =>
    name ? `Show recipe ${name}` : syntax ? 'Show the recipe format' : 'List recipes',
  manage_session: ({ action, job_id }) => `Terminals: ${action} ${job_id ?? ''}`.trimEnd(),
  draft_recipe: ({ job_id, save }) => `${save ? `Save recipe ${save}` : 'Draft a recipe'} from ${job_id}`,
}

function describeInput({ chars, paste, keys, secret, signal, select, check, answers, ask_user }: Args): string {
  if (ask_user) return 'Ask you to type into'
  if (answers) return 'Answer the questions in'
  if (select || check) return `Choose ${[select ?? check].flat().join(', ') || 'nothing'} in`
  if (chars || paste || keys || secret) return 'Type into'
  return signal ? `Send ${signal} to` : 'Read'
}

const ON_A_TERMINAL: readonly ToolName[] = ['exec_command', 'write_stdin', 'run_recipe']

export function presentCall(name: ToolName, args: Args): ToolCallView {
  const title = TITLES[name](args)
  if (!ON_A_TERMINAL.includes(name))
    return { card: 'generic', title, kind: name === 'manage_session' ? 'other' : 'read' }
  // A collapsed row shows the description.
  const description = title.trim().split('\n')[0] ?? ''
  return { card: 'terminal', title, description, ...(typeof args.workdir === 'string' && { cwd: args.workdir }) }
}

type Ending = { status?: string; exit_code?: number; signal?: string }
type Facts = { paused: true } | { exitCode?: number; signal?: string }

/** What a card needs of a result, and cannot safely read from its text. */
export function cardFacts({ status, exit_code, signal }: Ending): Facts {
  if (status === 'yielded') return { paused: true }
  // Only an exit code or a signal turns a card red. `dsh-expect run` also exits with 1 when a recipe fails.
  const exitCode = status === 'failed' && !signal ? exit_code || 1 : exit_code
  return { ...(exitCode !== undefined && { exitCode }), ...(signal !== undefined && { signal }) }
}

export function presentResult(name: ToolName, result: ToolResult): ToolResultView | undefined {
  if (!ON_A_TERMINAL.includes(name)) return undefined
  if (result.isError) return { card: 'generic' }
  const output = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
  const facts = result.meta as Facts | undefined
  // A terminal card can only say "Done" or "Failed".
  if (facts && 'paused' in facts) return { card: 'generic', title: output.split('\n')[0] ?? '' }
  return { card: 'terminal', output, ...facts }
}
