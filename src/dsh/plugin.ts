import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { createToolbox } from '../tools/index.js'
import { registerCommands } from './commands.js'
import { Config } from './config.js'
import { hideHostShells } from './exclusive.js'
import { trackOwners } from './owners.js'
import { registerTools } from './register-tools.js'
import { confineLaunch } from './sandbox/confine.js'
import { standingPolicy } from './sandbox/policy.js'
import { describeSkill } from './skill.js'
import { makeSpillFolder } from './spill-folder.js'

export const name = 'dsh-expect'

/** Every other service is optional, and is looked up when it is needed. */
export const inject = ['tools']

export { Config }

/** After the host's own sections on its shell and job tools. */
const SECTION_ORDER = 107

export function apply(ctx: Context, config: Config): void {
  const sandboxed = config.executionMode === 'host-policy'
  const toolbox = createToolbox({ ...config, spillDir: makeSpillFolder(ctx) }, { sandboxed })
  const sessionsOf = trackOwners(ctx, toolbox)

  registerTools(ctx, toolbox, async (exec) => ({
    sessions: await sessionsOf(exec.agent),
    signal: exec.signal,
    sandboxMode: sandboxed ? (standingPolicy(ctx, exec.agent)?.mode ?? 'read-only') : undefined,
    confine: sandboxed ? (launch, escalation) => confineLaunch(ctx, exec, launch, escalation) : undefined,
  }))
  if (config.exclusive) hideHostShells(ctx)

  ctx.inject(['systemPrompt'], (scope) => {
    scope.systemPrompt.section({ name: 'tool:dsh-expect', order: SECTION_ORDER, text: toolbox.instructions })
  })
  ctx.inject(['skills'], (scope) => void scope.skills.register(describeSkill(config.toolPrefix)))
  ctx.inject(['commands'], (scope) => registerCommands(scope, config))
}
