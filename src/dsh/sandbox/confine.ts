import type { Context } from '@deepseek-ai/cordis'
import type { ConfinedArgv } from '@deepseek-ai/dsh-sandbox'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Confinement, Escalation } from '../../sessions/host.js'
import { UsageError } from '../../terminal/errors.js'
import type { Launch } from '../../terminal/types.js'
import { scrubbedEnvironment } from '../environment.js'
import { explainDenial } from './explain.js'
import { approvedMode, isWider, standingPolicy } from './policy.js'
import { wrapLaunch } from './wrap.js'

/** Fails closed: whatever is missing or goes wrong, no launch comes back that the policy does not allow. */
export async function confineLaunch(
  ctx: Context,
  exec: ToolRunContext,
  launch: Launch,
  escalation: Escalation,
  what: string,
): Promise<Confinement> {
  const standing = standingPolicy(ctx, exec.agent)
  if (!standing) throw missing('sandboxPolicy')
  const mode = await approvedMode(ctx, exec, standing.mode, escalation, what)
  const widened = mode !== standing.mode

  function checkStillAllowed(): void {
    const now = standingPolicy(ctx, exec.agent)
    if (!now || !standing || isWider(standing.mode, now.mode)) {
      throw new UsageError('the sandbox mode was narrowed while this call was starting; nothing was started')
    }
  }

  const another = async (each: Launch): Promise<Confinement> => {
    const shared = { widened, checkStillAllowed, another }
    if (mode === 'danger-full-access') return { ...shared, launch: each, report: { mode }, explain: () => undefined }
    const sandbox = ctx.get('sandbox')
    if (!sandbox) throw missing('sandbox')
    let confined!: ConfinedArgv
    const wrapped = await wrapLaunch(each, scrubbedEnvironment(), async (argv) => {
      // Later hosts answer with a promise.
      confined = await sandbox.confine(argv, { ...standing, mode })
      return confined.argv
    })
    return {
      ...shared,
      launch: wrapped,
      report: { mode, enforcement: confined.enforcement },
      explain: (output, exit) => explainDenial(confined, mode, output, exit),
    }
  }
  return another(launch)
}

function missing(service: string): Error {
  return new Error(
    `this host has no "${service}" service, so nothing can be confined and nothing was started. ` +
      'The operator can load it, or set executionMode: trusted in the config of dsh-expect.',
  )
}
