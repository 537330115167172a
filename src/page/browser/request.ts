import type { TerminalState } from '../protocol.js'
import { byId, setText } from './dom.js'
import { act } from './server.js'

const form = byId('request')
const field = byId<HTMLInputElement>('secret')
let shown: string | undefined

/** The form for a password that the agent or a recipe has asked for. */
export function showRequest({ key, command, directory, request }: TerminalState): void {
  form.hidden = !request
  if (request?.id === shown) return
  shown = request?.id
  // What was typed for one question must never be sent to the next.
  field.value = ''
  if (!request) return

  setText(byId('request-command'), command)
  setText(byId('request-directory'), directory)
  setText(byId('request-prompt'), request.prompt || '(no prompt)')
  setText(byId('request-from'), `The ${request.from} says`)
  setText(byId('request-reason'), request.reason)
  form.onsubmit = (event) => {
    event.preventDefault()
    act(key, { action: 'answer', request: request.id, text: field.value })
    field.value = ''
  }
  byId('decline').onclick = () => act(key, { action: 'decline', request: request.id })
  field.focus()
}
