import type { TerminalAction, TerminalDetails, TerminalState } from '../protocol.js'
import { byId, onSingleClick, setText } from './dom.js'
import { act } from './server.js'

const form = byId('request')
const field = byId<HTMLInputElement>('secret')
const send = byId<HTMLButtonElement>('send')
let shown: string | undefined
/** The request that has had its reply, and is only waiting to go. */
let replied: string | undefined

// With its button disabled, Enter does not send the form either. So a stray Enter never gives an empty password.
field.oninput = () => {
  send.disabled = field.value === ''
}

function clear(): void {
  field.value = ''
  send.disabled = true
}

/** The form for a password that the agent or a recipe has asked for. */
export function showRequest({ key, request, personHasKeyboard }: TerminalState, { command }: TerminalDetails): void {
  form.hidden = !request
  if (request?.id === shown) return
  shown = request?.id
  // What was typed for one question must never be sent to the next.
  clear()
  if (!request) return

  const { id } = request
  async function reply(action: TerminalAction): Promise<void> {
    if (replied === id) return
    replied = id
    clear()
    if (!(await act(key, action)) && replied === id) replied = undefined
  }
  const answer = (text: string) => reply({ action: 'answer', request: id, text })

  setText(byId('request-program'), request.program ?? command)
  setText(byId('request-prompt'), request.prompt || '(no prompt)')
  setText(byId('request-from'), `The ${request.from} says`)
  setText(byId('request-reason'), request.reason)
  form.onsubmit = (event) => {
    event.preventDefault()
    if (field.value) void answer(field.value)
  }
  onSingleClick(byId('send-empty'), () => answer(''))
  onSingleClick(byId('decline'), () => reply({ action: 'decline', request: id }))
  // One who is typing elsewhere on the page would put the rest of it here.
  const isTyping = personHasKeyboard || document.activeElement?.matches('#search, dialog *')
  if (!isTyping) field.focus()
}
