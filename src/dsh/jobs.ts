import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobHooks, JobOutcome } from '@deepseek-ai/dsh-jobs'
import type { Job, JobSource } from '../sessions/host.js'

/** What the two generations of the jobs service have in common. 0.1.0 names a caller by its agent, later ones by id. */
interface Jobs {
  start(spec: { kind: string; label: string; owner: Caller; run(handle?: Handle): JobHooks }): string
  wait(id: string, timeoutMs: number, caller: Caller): Promise<unknown>
  /** Only in 0.1.0. */
  onJobDone?: unknown
  /** Only in some later hosts. */
  forCaller?(caller: Caller): Pick<Jobs, 'wait'>
}

type Caller = Agent | string | undefined

interface Handle {
  append(text: string): void
}

/** An agent has ten live jobs, and the host's own background commands and subagents need some of them. */
const MOST_LIVE_JOBS = 7

const SETTLE_TIMEOUT_MS = 1000

/** Returns the function that lists one of this agent's terminals among the host's jobs. */
export function jobStarter(ctx: Context, agent: Agent | undefined): (source: JobSource) => Job | undefined {
  let live = 0
  return (source) => {
    const jobs = ctx.get('jobs') as Jobs | undefined
    if (!jobs || live >= MOST_LIVE_JOBS) return undefined
    const owner = jobs.onJobDone ? agent : agent?.id
    let settle: (outcome: JobOutcome) => void
    const done = new Promise<JobOutcome>((resolve) => {
      settle = resolve
    })
    let id: string
    try {
      id = jobs.start({
        kind: 'term',
        label: source.label,
        owner,
        run(handle) {
          if (handle) source.follow((text) => handle.append(text))
          return { done, cancel: source.kill, readOutput: source.read }
        },
      })
    } catch {
      // The agent is at the host's limit, or its preset has no job tools.
      return undefined
    }
    live++
    return {
      id,
      finish(outcome) {
        live--
        silenceNotice(jobs, id, owner).catch((error) => ctx.logger.debug(error))
        settle(outcome)
      },
    }
  }
}

// The host announces a job unless somebody is waiting for it. We send our own notice, which we can take back.
async function silenceNotice(jobs: Jobs, id: string, owner: Caller): Promise<void> {
  await (jobs.forCaller?.(owner) ?? jobs).wait(id, SETTLE_TIMEOUT_MS, owner)
}
