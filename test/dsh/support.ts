import { randomUUID } from 'node:crypto'
import { Context } from '@deepseek-ai/cordis'
import AgentRegistry, { Inbox } from '@deepseek-ai/dsh-agent'
import Commands from '@deepseek-ai/dsh-commands'
import Jobs from '@deepseek-ai/dsh-jobs-local'
import Sandbox from '@deepseek-ai/dsh-sandbox-local'
import SandboxPolicy from '@deepseek-ai/dsh-sandbox-policy'
import { createScope } from '@deepseek-ai/dsh-scope'
import SessionStore from '@deepseek-ai/dsh-session'
import Skills from '@deepseek-ai/dsh-skill'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as jobTools from '@deepseek-ai/dsh-tool-jobs'
import Tools from '@deepseek-ai/dsh-tools'
import Approval from '@deepseek-ai/dsh-user-approval'
import { onTestFinished, vi } from 'vitest'
import * as plugin from '../../src/dsh/plugin.js'
import { scratch } from '../support/scratch.js'
import { PATIENT } from '../tools/support.js'

const SERVICES = {
  systemPrompt: SystemPrompt,
  tools: Tools,
  sessions: SessionStore,
  agents: AgentRegistry,
  jobs: Jobs,
  jobTools,
  sandbox: Sandbox,
  sandboxPolicy: SandboxPolicy,
  approval: Approval,
  skills: Skills,
  commands: Commands,
}

/** The host's own services, without those named in `without`. `load` adds the plugin. */
export async function startServices({ without = [], mode = 'danger-full-access', runner, configs = {} } = {}) {
  const folder = scratch()
  vi.stubEnv('DSH_HOME', scratch())
  const ctx = new Context()
  const fibers = []
  onTestFinished(async () => {
    for (const fiber of fibers.reverse()) await fiber.dispose()
    vi.unstubAllEnvs()
  })

  async function add(service, config) {
    const fiber = ctx.plugin(service, config)
    fibers.push(fiber)
    await fiber
    return fiber
  }

  for (const [name, service] of Object.entries(SERVICES)) {
    if (!without.includes(name)) await add(service, { sandboxPolicy: { mode }, ...configs }[name] ?? {})
  }
  if (runner) ctx.sandbox.internals.chain = [runner].flat()
  const { ctx: agentParent } = await add({ inject: ['tools'], apply() {} })

  return {
    ctx,
    folder,
    add,
    load: (config) => add(plugin, { ...PATIENT, ...config }),
    newAgent() {
      const agent = createAgent(agentParent, folder)
      fibers.push(agent)
      return agent
    },
  }
}

/** The services, the plugin and one agent. */
export async function startHost({ config, ...options } = {}) {
  const host = await startServices(options)
  const fiber = await host.load(config)
  const agent = host.newAgent()
  return { ...host, fiber, agent, call: agent.call }
}

// The host's session, inbox and scope, in the middle of a turn. There is no model: the test makes the calls.
function createAgent(ctx, cwd) {
  const session = ctx.get('sessions').create(randomUUID(), { meta: { cwd } })
  session.append('turn/start', { turn: 1 })
  const inbox = new Inbox(session, { inserted() {}, discarded() {}, claimed() {} })
  const agent = {
    id: session.id,
    session,
    inbox,
    status: 'running',
    inject: (message) => inbox.append('next-step', message),
    followup: (message) => inbox.append('next-turn', message),
    notices: () => [...inbox.nextTurn, ...inbox.nextStep].map(({ content }) => content[0].text),

    /** The tool's value and its `text`. A tool error is thrown. */
    async call(name, args, signal = new AbortController().signal) {
      const result = await ctx.tools.execute({ callId: randomUUID(), name, arguments: args, agent, signal })
      const [{ text }] = result.content
      if (result.isError) throw new Error(text)
      return { ...result.value, text, result }
    },
    async dispose() {
      await scope.dispose()
      unregister()
    },
  }
  const scope = createScope(ctx, agent)
  agent.ctx = scope.ctx
  const unregister = ctx.get('agents').register(agent)
  return agent
}
