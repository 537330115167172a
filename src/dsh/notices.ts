import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

type Message = Parameters<Agent['inject']>[0]

/** Turns that notices may start before the person speaks again. It is the host's own budget for its jobs. */
const MOST_WAKE_UPS = 3

const LONGEST_SUMMARY = 120

/** Returns the function that puts a notice in an agent's inbox, which in turn returns the one that takes it back. */
export function noticeSender(ctx: Context): (agent: Agent, text: string, question?: string) => () => void {
  const wakeUps = new WeakMap<Agent, number>()
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (message.source.kind === 'user') wakeUps.delete(agent)
  })

  // These run from a terminal's events, where a throw would reach nobody but the host process.
  function contain(action: () => void): void {
    try {
      action()
    } catch (error) {
      ctx.logger.warn(error)
    }
  }

  return (agent, text, question) => {
    const message = messageOf(text, question, agent.session.header.version)
    const spent = wakeUps.get(agent) ?? 0
    const wake = agent.status === 'idle' && spent < MOST_WAKE_UPS
    if (wake) wakeUps.set(agent, spent + 1)
    contain(() => (wake ? agent.followup(message) : agent.inject(message)))
    return () => contain(() => agent.inbox.remove(message.id))
  }
}

function messageOf(text: string, question: string | undefined, logVersion: number): Message {
  // Each format refuses the other's kind: a newer host fails the turn, and an older log cannot be migrated.
  const kind = (logVersion >= 4 ? 'plugin:dsh-expect' : 'plugin') as 'plugin'
  // The person sees only the summary until they open the notice.
  const summary = (question ? `${question} · ${text.split('\n')[0]}` : text).slice(0, LONGEST_SUMMARY)
  return {
    id: randomUUID() as Message['id'],
    role: 'user',
    content: [{ type: 'text', text }],
    source: { kind, plugin: 'dsh-expect', form: 'notice', summary },
  }
}
