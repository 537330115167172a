import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-skill'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { LivePage } from '../page/live-page.js'
import { createToolbox } from '../tools/index.js'
import { describeSkill } from '../tools/skill.js'
import { registerCommands } from './commands.js'
import { Config } from './config.js'
import { hideHostShells } from './exclusive.js'
import { trackOwners } from './owners.js'
import { mountPage } from './page.js'
import { registerTools } from './register-tools.js'
import { confineLaunch } from './sandbox/confine.js'
import { standingPolicy } from './sandbox/policy.js'
import { makeSpillFolder } from './spill-folder.js'

export const name = 'dsh-expect'

/** Every other service is optional, and is looked up when it is needed. */
export const inject = ['tools']

export { Config }

/** After the host's own sections on its shell and job tools, which have the orders 1000 to 1710 from 0.1.7 on. */
const SECTION_ORDER = 1750

export function apply(ctx: Context, config: Config): void {
  const sandboxed = config.executionMode === 'host-policy'
  const toolbox = createToolbox({ ...config, spillDir: makeSpillFolder(ctx) }, { sandboxed })
  const page = new LivePage(config)
  const sessionsOf = trackOwners(ctx, toolbox, page)
  mountPage(ctx, page)

  registerTools(ctx, toolbox, async (exec) => ({
    sessions: await sessionsOf(exec.agent),
    signal: exec.signal,
    sandboxMode: sandboxed ? (standingPolicy(ctx, exec.agent)?.mode ?? 'read-only') : undefined,
    confine: sandboxed ? (launch, escalation, what) => confineLaunch(ctx, exec, launch, escalation, what) : undefined,
  }))
  if (config.exclusive) hideHostShells(ctx)

  ctx.inject(['systemPrompt'], (scope) => {
    scope.systemPrompt.section({ name: 'tool:dsh-expect', order: SECTION_ORDER, text: toolbox.instructions })
  })
  const skill = describeSkill({ toolPrefix: config.toolPrefix, sandboxed })
  ctx.inject(['skills'], (scope) => void scope.skills.register({ ...skill, source: 'bundled' }))
  ctx.inject(['commands'], (scope) => registerCommands(scope, config, page))
}
