import type { Step } from '../recipe/types.js'
import { failIfUntyped } from './act.js'
import { failureOfExit } from './failure.js'
import type { Frame } from './frame.js'
import { edgeFrom, type Graph, type Loose, link } from './graph.js'
import { Site } from './site.js'
import type { State } from './state.js'
import { beginWait, expireWait, type Wait } from './wait.js'

interface Ending extends Pick<Wait, 'handlers' | 'steps'> {
  root: Frame
  attached: boolean
}

/** Adds what follows the last step, and returns its first state. */
export function planFinish(graph: Graph, from: Loose, { root, attached, handlers, steps }: Ending): State {
  const { recipe } = root
  const finish = recipe.finish ?? (attached ? 'keep' : 'exit')
  const place = recipe.steps.at(-1)?.place ?? recipe.spawn?.place ?? { file: recipe.file, line: 1, column: 1 }
  const step: Step = { id: 'finish', place, expect: { kind: 'exit', codes: [0] } }
  const site = new Site(step, 'step', root, undefined)
  const complete = (edges: Loose) =>
    graph.add(edges, site, finish === 'exit' ? 'completed' : `completed: ${finish}`, (_, context) => {
      const { exit } = context.terminal
      if (!context.exitAccepted) failIfUntyped(context)
      const unforeseen = finish !== 'close' && exit?.code !== 0 && !context.exitAccepted
      if (exit && (exit.signal || unforeseen)) throw failureOfExit(exit)
      context.complete(finish === 'close')
    })
  if (finish !== 'exit') return complete(from)

  // The wait has no timeout while the program works. A weak sign of waiting leads to a twin that has one.
  const waitWhile = (edges: Loose, label: string, stalled: boolean) =>
    graph.add(edges, site, label, (visit, context) => {
      if (context.exitAccepted) return visit.emit('0')
      failIfUntyped(context)
      const onQuiet: Wait['onQuiet'] = ({ sign }) => (sign !== undefined) !== stalled && visit.emit('turn')
      beginWait({ site, own: [site], handlers, steps, onQuiet }, visit, context)
    })
  const working = waitWhile(from, 'finish: expect exit 0', false)
  const stalled = waitWhile([edgeFrom(working, 'turn', undefined)], 'finish: stalled', true)
  stalled.timeout = { ms: () => site.timeoutMs, expire: (context) => expireWait(site, context) }
  link([edgeFrom(stalled, 'turn', undefined)], working)
  complete([edgeFrom(working, '0', ''), edgeFrom(stalled, '0', undefined)])
  return working
}
