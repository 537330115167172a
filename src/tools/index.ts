import { type Advice, toolAdvice } from '../sessions/advice.js'
import { type Host, TOOL_NAMES, type ToolNames } from '../sessions/host.js'
import { maskError } from '../sessions/secrets.js'
import { SessionLimit } from '../sessions/session-limit.js'
import { type Pool, Sessions } from '../sessions/sessions.js'
import { DEFAULT_SETTINGS, type Settings } from '../sessions/settings.js'
import { checkArguments } from './check-arguments.js'
import { draftRecipe } from './draft-recipe.js'
import { execCommand } from './exec-command.js'
import { listRecipes } from './list-recipes.js'
import { manageSession } from './manage-session.js'
import { readCommand } from './read-command.js'
import { renderJobOutput } from './results/command.js'
import { runRecipe } from './run-recipe.js'
import { withoutEscalation } from './schemas.js'
import { orStopped } from './stopped.js'
import type { Tool } from './types.js'
import { writeStdin } from './write-stdin.js'

export type { Call } from '../sessions/call.js'
export type { Sessions } from '../sessions/sessions.js'
export type { Settings } from '../sessions/settings.js'
export type { Host, Tool }

/** A tool as a host serves it: named for that host, and safe to call with any arguments. */
export interface ServedTool extends Tool {
  render(result: object): string
}

export interface Toolbox {
  tools: readonly ServedTool[]
  names: ToolNames
  /** For a system prompt, or a server's instructions. */
  instructions: string
  /** One for each caller. The host calls `closeAll` on it when that caller goes. */
  openSessions(host?: Host): Sessions
}

const TOOLS: readonly Tool[] = [execCommand, writeStdin, runRecipe, listRecipes, manageSession, draftRecipe]

const TOOL_NAME = new RegExp(`\\b(?:${TOOL_NAMES.join('|')})\\b`, 'g')

const INSTRUCTIONS =
  'For a program that asks questions or opens an editor, first try exec_command with answers; for a full-screen one, ' +
  'look once, then send steps. For SSH, sudo and REPLs, query list_recipes. Wait with wait_for or a long ' +
  'yield_time_ms; never end the turn to wait, and never sleep. Pass secrets by name. Close terminals you no longer need.'

interface FrontEnd {
  /** Adds the arguments that ask for wider access. Such a host passes `confine` with every call. */
  sandboxed?: boolean
  advice?: Advice
}

export function createToolbox(options: Partial<Settings> = {}, frontEnd: FrontEnd = {}): Toolbox {
  const settings = { ...DEFAULT_SETTINGS, ...options }
  const names = Object.fromEntries(TOOL_NAMES.map((name) => [name, settings.toolPrefix + name])) as ToolNames
  const { sandboxed, advice = toolAdvice(names) } = frontEnd
  let lastNumber = 0
  const pool: Pool = {
    settings,
    advice,
    limit: new SessionLimit(settings.maxSessions),
    nextNumber: () => ++lastNumber,
    readAsJob: (session, sessions) =>
      renderJobOutput(readCommand(session, { sessions }), advice, !session.terminal.exit),
  }

  function serve(tool: Tool): ServedTool {
    const inputSchema = sandboxed ? tool.inputSchema : withoutEscalation(tool.inputSchema)
    return {
      ...tool,
      name: settings.toolPrefix + tool.name,
      description: prefixToolNames(tool.description, settings.toolPrefix),
      inputSchema: JSON.parse(prefixToolNames(JSON.stringify(inputSchema), settings.toolPrefix)),
      async execute(args, call) {
        try {
          call.signal?.throwIfAborted()
          // Hosts take plain JSON, in which an absent field cannot be `undefined`.
          return JSON.parse(JSON.stringify(await tool.execute(checkArguments(inputSchema, args), call)))
        } catch (error) {
          await maskError(call.sessions, error)
          const { signal, sessions } = call
          // A program that aborts a call with an error of its own expects that error back.
          if (signal?.reason instanceof Error && !sessions.host.abortMeansStop) throw signal.reason
          throw orStopped(error, signal, 'Nothing was started or ended.')
        }
      },
      render: (result) => tool.render(result, advice),
    }
  }

  return {
    tools: TOOLS.map(serve),
    names,
    instructions: prefixToolNames(INSTRUCTIONS, settings.toolPrefix),
    openSessions: (host = {}) => new Sessions(pool, host),
  }
}

/** Only for text of our own: output and the caller's words are never rewritten. */
export function prefixToolNames(text: string, prefix: string): string {
  return text.replace(TOOL_NAME, (name) => prefix + name)
}
