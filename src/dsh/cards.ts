import type { ToolCallView, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'
import type { GivenAnswer } from '../dialogue/types.js'
import type { ToolName } from '../sessions/host.js'
import { renderAnswersGiven } from '../tools/results/answers-given.js'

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
  draft_recipe: ({ job_id, save }) =>
    `${save ? `Save recipe ${save}` : 'Draft a recipe'} from ${job_id ?? 'the last terminal'}`,
}

function describeInput(args: Args): string {
  const { chars, paste, keys, secret, signal, select, check, click, click_at, steps, answers, ask_user } = args
  if (ask_user) return 'Ask you to type into'
  if (answers) return 'Answer the questions in'
  if (select || check) return `Choose ${[select ?? check].flat().join(', ') || 'nothing'} in`
  if (chars || paste || keys || secret || steps) return 'Type into'
  if (click || click_at) return 'Click in'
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

/** What the results of commands and of runs say about how things stand. */
interface Outcome {
  status?: string
  recipe_status?: string
  exit_code?: number
  signal?: string
  user?: string
  reason?: string
  message?: string
  prompt?: string
  question?: { text: string }
  captures?: { failure?: unknown }
  answers_given?: GivenAnswer[]
}

type Facts = {
  /** Absent where it has neither succeeded nor failed. */
  end?: { exitCode?: number; signal?: string }
  /** The question that is open. */
  asks?: string
  answers?: string[]
}

/** What a card needs of a result, and cannot safely read from its text. */
export function cardFacts(outcome: Outcome): Facts {
  const [end, asks] = [endOf(outcome), questionOf(outcome)]
  const answers = outcome.answers_given && renderAnswersGiven(outcome.answers_given, '').split('\n')
  return { ...(end && { end }), ...(asks && { asks }), ...(answers && { answers }) }
}

function endOf({ status, recipe_status, exit_code, signal, user, captures }: Outcome): Facts['end'] {
  const run = recipe_status ?? status
  if (run === 'yielded' || run === 'running') return undefined
  if (signal) return { signal }
  // Only an exit code or a signal turns a card red. `dsh-expect run` also exits with 1 when a recipe fails.
  if (run === 'failed' || exit_code) return { exitCode: exit_code || 1 }
  const someFailed = [captures?.failure].flat(Infinity).some(Boolean)
  if (status === 'waiting' || status === 'running' || someFailed || (user && user !== 'answered')) return undefined
  return exit_code === 0 ? { exitCode: 0 } : {}
}

function questionOf({ status, reason, message, prompt, question }: Outcome): string | undefined {
  if (status !== 'waiting' && status !== 'yielded') return undefined
  return (reason === 'asked' ? message : question?.text || prompt)?.trim()
}

export function presentResult(name: ToolName, result: ToolResult): ToolResultView | undefined {
  if (!ON_A_TERMINAL.includes(name)) return undefined
  if (result.isError) return { card: 'generic' }
  const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
  const { end, asks, answers = [] } = (result.meta ?? {}) as Facts
  // The model is spared the answers that the output shows, but a person looks for them in one place.
  const rest = text.split('\n').filter((line) => !answers.includes(line))
  const lines = answers.length > 0 ? [...answers, '', ...rest] : rest
  if (end) return { card: 'terminal', output: lines.join('\n'), ...end }
  // Only the card for reading a file is neutral and has a heading. A terminal card is green unless it is red, and a
  // generic one shows the arguments, with any password among them.
  const title = asks || rest[0] || ''
  const numbered = lines.map((line, index) => ({ number: index + 1, text: line }))
  return { card: 'read', title, path: '', offset: 1, lines: numbered, totalLines: lines.length }
}
