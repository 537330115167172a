import { UsageError } from '../../terminal/errors.js'
import { type Destination, type Plan, pathTo } from '../plan/plan.js'
import { findBarrier } from '../recipe/jumps.js'
import { quote, suggest } from '../recipe/wording.js'
import { enterCall } from './call.js'
import type { Context } from './context.js'
import type { RunData } from './data.js'

/** Where the `goto` of a resume leads. */
export function destinationOf(id: string, { destinations }: Plan, { stack }: RunData): Destination {
  const destination = destinations.get(id)
  if (!destination) throw new UsageError(`No step has the id ${quote(id)}.${suggest(id, destinations.keys(), 'Ids')}`)
  // In a plan, a step's `for_each` is entered at its role `loop`.
  const path = pathTo(destination.within).filter(({ role }) => role !== 'step' && role !== 'call')
  const barrier = findBarrier(path, (planned) => stack.find(planned) !== undefined)
  if (!barrier) return destination
  const advice = barrier.role === 'loop' ? ` Go to "${barrier.ref.id}" to start it.` : ''
  throw new UsageError(`"${id}" is inside a ${barrier.role} that is not running.${advice}`)
}

/** Leaves what the destination is not inside, and enters the calls that it is. */
export function prepareFor({ within }: Destination, context: Pick<Context, 'channel' | 'data'>): void {
  context.data.firing = undefined
  context.data.stack.unwindTo(within)
  for (const planned of pathTo(within)) enterCall(planned, context)
}
