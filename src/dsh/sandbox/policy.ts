import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxExecutionPolicy, SandboxMode } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { Escalation } from '../../sessions/host.js'
import { UsageError } from '../../terminal/errors.js'

const NARROW_TO_WIDE: readonly string[] = ['read-only', 'workspace-write', 'danger-full-access']

export function isWider(mode: string, than: string): boolean {
  return NARROW_TO_WIDE.indexOf(mode) > NARROW_TO_WIDE.indexOf(than)
}

/** Undefined on a host that has no sandbox policy. */
export function standingPolicy(ctx: Context, agent: Agent | undefined): SandboxExecutionPolicy | undefined {
  return ctx.get('sandboxPolicy')?.resolve(agent ? { session: agent.session } : {})
}

/** The mode for one spawn: the standing one, or a wider one that the person has just approved for `what`. */
export async function approvedMode(
  ctx: Context,
  exec: ToolRunContext,
  standing: SandboxMode,
  { sandbox_permissions: wanted, justification }: Escalation,
  what: string,
): Promise<SandboxMode> {
  if (wanted === undefined) {
    if (justification) throw new UsageError('justification goes with sandbox_permissions')
    return standing
  }
  if (!justification?.trim())
    throw new UsageError('sandbox_permissions needs a justification: one sentence for the user')
  if (!isWider(wanted, standing)) {
    throw new UsageError(`sandbox_permissions: ${wanted} is not wider than the current mode, ${standing}; leave it out`)
  }
  const approval = ctx.get('approval')
  const { agent, callId, signal } = exec
  if (!approval || !agent) throw new UsageError(`${wanted} needs the user's approval, and nobody can be asked here`)
  // The host's panel shows nothing of the call but this. The agent's own words come last, so they cannot pass for ours.
  const reason = [
    `escalate sandbox to ${wanted} for ${what}`,
    'Whatever is typed into this terminal has that access too.',
    `The agent says: ${justification}`,
  ].join('\n')
  const outcome = await approval.request({ agent, toolName: exec.name, callId, reason, signal })
  if (outcome !== 'allowed-once') {
    throw new UsageError(`${wanted} was not approved (${outcome}), so nothing was started. Do not work around it.`)
  }
  return wanted as SandboxMode
}
