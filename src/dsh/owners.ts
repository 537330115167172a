import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import type { LivePage } from '../page/live-page.js'
import type { Sessions, Toolbox } from '../tools/index.js'
import { scrubbedEnvironment, WITHHELD } from './environment.js'
import { jobStarter } from './jobs.js'
import { noticeSender } from './notices.js'
import { invite } from './page.js'
import { isWider, standingPolicy } from './sandbox/policy.js'

interface Owner {
  sessions: Sessions
  /** The sandbox mode when we last looked. */
  mode: string | undefined
  detach: (() => unknown) | undefined
}

export function workspaceOf(ctx: Context, agent: Agent | undefined): string {
  return standingPolicy(ctx, agent)?.workspaceRoot ?? agent?.session.header.cwd ?? process.cwd()
}

/** Gives each agent terminals of its own, which end with it and with the plugin. */
export function trackOwners(
  ctx: Context,
  toolbox: Toolbox,
  page: LivePage,
): (agent: Agent | undefined) => Promise<Sessions> {
  const owners = new Map<Agent | undefined, Owner>()
  const sendNotice = noticeSender(ctx)

  function admit(agent: Agent | undefined): Owner {
    const sessions = toolbox.openSessions({
      workspace: () => workspaceOf(ctx, agent),
      env: scrubbedEnvironment,
      withheld: WITHHELD,
      resolveSecret: async (name) => (await ctx.get('credentials')?.resolve(name as CredentialRef))?.value,
      abortMeansStop: true,
      invite: (invitation) => invite(ctx, page, agent, invitation),
      startJob: jobStarter(ctx, agent),
      ...(agent && { notify: (text, question) => sendNotice(agent, text, question) }),
    })
    const stopShowing = page.show(sessions)
    const detach = agent?.ctx.effect(() => async () => {
      await sessions.closeAll()
      stopShowing()
      owners.delete(agent)
    })
    const owner = { sessions, detach, mode: standingPolicy(ctx, agent)?.mode }
    owners.set(agent, owner)
    return owner
  }

  // A running process cannot be given a narrower sandbox, so a downgrade ends those that have more than it allows.
  async function enforceMode(agent: Agent | undefined, owner: Owner): Promise<void> {
    const before = owner.mode
    const mode = standingPolicy(ctx, agent)?.mode ?? before
    owner.mode = mode
    if (!before || !mode || !isWider(before, mode)) return
    await owner.sessions.revoke((theirs) => isWider(theirs, mode), `the sandbox mode was narrowed to ${mode}`)
  }

  ctx.on('session/event', (session, event) => {
    if (event.type !== 'sandbox/mode') return
    for (const [agent, owner] of owners) {
      if (agent?.session === session) enforceMode(agent, owner).catch((error) => ctx.logger.warn(error))
    }
  })

  ctx.effect(() => async () => {
    await Promise.all([...owners.values()].map((owner) => (owner.detach ?? (() => owner.sessions.closeAll()))()))
  })

  return async (agent) => {
    const owner = owners.get(agent) ?? admit(agent)
    // The host's default mode changes without an event.
    await enforceMode(agent, owner)
    return owner.sessions
  }
}
