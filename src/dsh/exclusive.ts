import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

const HOST_SHELL_TOOLS = ['bash', 'pwsh']

/** Hides the host's shell tools from every agent, for as long as the plugin is on. */
export function hideHostShells(ctx: Context): void {
  const lifts = new Map<Agent, () => void>()

  function hide(agent: Agent): void {
    // Denying a tool that is absent throws, and a throw from `agent/created` cancels the chat.
    const deny = HOST_SHELL_TOOLS.filter((name) => ctx.tools.get(name, agent))
    try {
      if (deny.length > 0) lifts.set(agent, agent.ctx.tools.restrict({ deny }))
    } catch (error) {
      ctx.logger.warn(error)
    }
  }

  for (const agent of ctx.get('agents')?.list() ?? []) hide(agent)
  ctx.on('agent/created', ({ agent }) => hide(agent))
  ctx.on('agent/disposed', ({ agent }) => void lifts.delete(agent))
  ctx.effect(() => () => {
    for (const lift of lifts.values()) lift()
  })
}
