import type { TypeOptions } from '../../channel/channel.js'
import { click } from '../../channel/click.js'
import { clickOf } from '../../terminal/mouse.js'
import type { PlannedStep } from '../plan/plan.js'
import { renderTemplate } from '../recipe/template.js'
import { listOf } from '../recipe/values.js'
import type { Context } from './context.js'
import { failureOfExit, Pause } from './stops.js'
import { expire } from './wait.js'

/** Does a step's `click` or `click_at`. False after a timeout that the recipe deals with. */
export async function clickFor(planned: PlannedStep, options: TypeOptions, context: Context): Promise<boolean> {
  const { channel, data, signal } = context
  const { click: text, clickAt = [] } = planned.step
  const lookup = data.lookupOf(planned)
  const target = clickOf(text ? renderTemplate(text, lookup, 'text').text : listOf(clickAt, lookup).items)
  const refusal = await click(channel, target, { ...options, signal, timeoutMs: data.timeoutMsOf(planned) })
  if (!refusal) return true
  if (refusal.reason === 'exited') throw failureOfExit(channel.exit ?? {}, ' before this step could click')
  if (refusal.reason === 'no_option') throw new Pause('no_option', refusal.message)
  return expire(planned, refusal.message, context) ?? false
}
