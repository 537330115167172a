import type { Context } from '@deepseek-ai/cordis'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import type { LivePage } from '../page/live-page.js'
import { ShellChoice, tableOfShells } from '../sessions/shells/choice.js'
import { messageOf, UsageError } from '../terminal/errors.js'
import { prefixToolNames } from '../tools/index.js'
import type { Config } from './config.js'
import { workspaceOf } from './owners.js'
import { linkOf, offerLink } from './page.js'
import { describeRecipes } from './recipes-command.js'

const SHELL_SCOPE =
  "It applies to exec_command, and not to the host's own bash and pwsh tools or to a recipe's program."

/** The host shows only the first line of a reply until it is opened, so each leads with its outcome. */
export function registerCommands(ctx: Context, config: Config, page: LivePage): void {
  const shells = new ShellChoice(config)

  ctx.commands.register({
    name: 'shell',
    description: "List the installed shells, or choose the one that runs the agent's commands",
    input: { hint: '[name | path | reset]' },
    handler: ({ rawInput }) =>
      answer(async () => {
        const choice = rawInput.trim()
        if (choice === 'reset') shells.reset()
        else if (choice && choice !== 'list') shells.select(choice)
        const survey = await shells.survey()
        return `${survey.verdict}\n${prefixToolNames(SHELL_SCOPE, config.toolPrefix)}\n\n${tableOfShells(survey.shells)}`
      }),
  })

  ctx.commands.register({
    name: 'recipes',
    description: 'List the recipes that the agent can run, or show one',
    input: { hint: '[name | words to search for]' },
    handler: ({ agent, rawInput }) =>
      answer(() => {
        const workspace = workspaceOf(ctx, agent)
        return describeRecipes({ cwd: workspace, workspace, recipeDirs: config.recipeDirs }, rawInput.trim())
      }),
  })

  ctx.commands.register({
    name: 'terminals',
    description: "Get the link to the live page, where you can watch the agent's terminals and take over",
    handler: ({ agent }) =>
      answer(() => {
        const link = linkOf(ctx, page)
        if (!link) throw new UsageError('There is no live page, because this profile has no web server.')
        offerLink(ctx, page, agent, link)
        return `${link}\nThis link opens the agent's terminals, live. Whoever has it can type into them, so keep it to yourself.`
      }),
  })
}

async function answer(produce: () => string | Promise<string>): Promise<CommandResult> {
  try {
    return { kind: 'success', text: await produce() }
  } catch (error) {
    return { kind: 'error', text: messageOf(error) }
  }
}
