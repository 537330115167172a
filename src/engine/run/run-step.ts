import type { PlannedStep } from '../plan/plan.js'
import { Batch } from './batch.js'
import type { Context } from './context.js'

/** Does a step's `run`. Its programs go on while the run is paused, and are ended when it leaves the step. */
export function runOthers(planned: PlannedStep, context: Context): Promise<string> {
  const { data, signal } = context
  context.announce(planned.ref)
  let work = data.stack.find(planned)?.work
  if (!work) {
    const batch = new Batch(planned, context)
    work = batch
    data.stack.push({
      planned,
      work,
      merge: (capturesOf, final) => batch.mergeInto(capturesOf(data.namesOf(planned.owner)), final),
      leave() {
        const closing = batch.end().finally(() => data.closing.delete(closing))
        data.closing.add(closing)
      },
    })
  }
  return work.settled(signal)
}
