import { UsageError } from '../terminal/errors.js'
import type { Entry } from './entry.js'
import type { TerminalAction } from './protocol.js'

/** Does what the person has asked for on the page. The browser's word is not taken for the shape of `order`. */
export async function act(entry: Entry, order: TerminalAction): Promise<void> {
  if (!entry.open) throw new UsageError('This terminal has ended.')
  const { session, keyboard } = entry.open
  const request = 'request' in order && session.person.request?.id === order.request && session.person.request
  if ('request' in order && !request) throw new UsageError('That question has closed, so nothing was typed.')
  const text = 'text' in order && typeof order.text === 'string' ? order.text : undefined

  if (order.action === 'take') keyboard.take()
  else if (order.action === 'hand-back') keyboard.handBack({ resume: true })
  else if (order.action === 'end') await session.kill('the user ended it on the live page')
  else if (order.action === 'type' && text) await keyboard.type(text)
  else if (order.action === 'paste' && text) await keyboard.paste(text)
  else if (order.action === 'decline' && request) request.settle('declined')
  else if (order.action === 'answer' && request && text !== undefined) {
    keyboard.handBack({ resume: false })
    await request.answer(text)
  } else throw new UsageError('That is no action on a terminal.')
}
