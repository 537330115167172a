import type { PlannedStep } from '../plan/plan.js'
import type { Context } from './context.js'

/** Enters the recipe that a step calls, unless the run is inside it. Its captures become the caller's when it is left. */
export function enterCall(planned: PlannedStep, { channel, data }: Pick<Context, 'channel' | 'data'>): void {
  if (!planned.callee || data.stack.find(planned)) return
  const callee = data.namesOf(planned.callee)
  callee.open(callee.argumentsFrom(data.lookupOf(planned)))
  for (const secret of callee.secrets) channel.terminal.secrets.add(secret)
  data.stack.push({
    planned,
    merge(capturesOf) {
      for (const [name, binding] of capturesOf(callee)) capturesOf(data.namesOf(planned.owner)).set(name, binding)
    },
  })
}
