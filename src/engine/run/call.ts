import type { PlannedStep } from '../plan/plan.js'
import { keepsFailures, runsOthers } from '../recipe/walk.js'
import type { Context } from './context.js'
import { attemptsIn, FAILURE, hasFailedBefore, recordStep } from './failures.js'

/** Enters the recipe that a step calls, unless the run is inside it. Its captures become the caller's when it is left. */
export function enterCall(planned: PlannedStep, { channel, data }: Pick<Context, 'channel' | 'data'>): void {
  if (!planned.callee || data.stack.find(planned)) return
  const callee = data.namesOf(planned.callee)
  callee.open(callee.argumentsFrom(data.lookupOf(planned)))
  for (const secret of callee.secrets) channel.terminal.secrets.add(secret)
  const runs = runsOthers(planned.callee.recipe)
  const keeps = keepsFailures(planned.callee.recipe)
  data.stack.push({
    planned,
    merge(capturesOf) {
      const [own, callers] = [capturesOf(callee), capturesOf(data.namesOf(planned.owner))]
      for (const [name, binding] of own) if (!keeps || name !== FAILURE) callers.set(name, binding)
      const attempts = attemptsIn(own)
      if (runs || attempts.length > 0 || hasFailedBefore(attemptsIn(callers), planned))
        recordStep(callers, planned, attempts)
    },
  })
}
