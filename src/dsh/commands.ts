import type { Context } from '@deepseek-ai/cordis'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { describeCatalogue, listRecipes } from '../engine/recipe/catalogue.js'
import { messageOf } from '../terminal/errors.js'
import { ShellChoice } from '../terminal/shells/choice.js'
import type { Config } from './config.js'
import { workspaceOf } from './owners.js'

export function registerCommands(ctx: Context, settings: Config): void {
  const shells = new ShellChoice(settings)

  ctx.commands.register({
    name: 'shell',
    description: "List the installed shells, or choose the one that runs the agent's commands",
    input: { hint: '[name | path | reset]' },
    handler: ({ rawInput }) =>
      answer(() => {
        const choice = rawInput.trim()
        if (choice === 'reset') shells.reset()
        else if (choice && choice !== 'list') shells.select(choice)
        return shells.describe()
      }),
  })

  ctx.commands.register({
    name: 'recipes',
    description: 'List the recipes that the agent can run',
    input: { hint: '[words to search for]' },
    handler: ({ agent, rawInput }) =>
      answer(() => {
        const workspace = workspaceOf(ctx, agent)
        const found = listRecipes({ cwd: workspace, workspace, recipeDirs: settings.recipeDirs }, rawInput.trim())
        return describeCatalogue(found) || 'No recipe has all of those words.'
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
