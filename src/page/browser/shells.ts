import type { ShellsState } from '../protocol.js'
import { byId, element, setText } from './dom.js'
import { requestJson } from './server.js'

export function offerShells(): void {
  const dialog = byId<HTMLDialogElement>('shells')
  byId('open-shells').onclick = () => {
    dialog.showModal()
    void update()
  }
  byId('close-shells').onclick = () => dialog.close()
  byId('reset-shell').onclick = () => update({})
}

/** With a `choice`, saves it first. One that has no path forgets the saved shell. */
async function update(choice?: { path?: string }): Promise<void> {
  try {
    const { shells, verdict } = await requestJson<ShellsState>('shells', choice)
    byId('shell-list').replaceChildren(...shells.map(rowOf))
    setText(byId('verdict'), verdict)
  } catch (error) {
    setText(byId('verdict'), (error as Error).message)
  }
}

function rowOf({ name, path, version = '', unusable, inUse }: ShellsState['shells'][number]): HTMLElement {
  const radio = Object.assign(element('input', ''), { type: 'radio', name: 'shell', checked: inUse })
  radio.disabled = Boolean(unusable)
  radio.onclick = () => update({ path })
  const note = unusable ? element('span', 'muted', `Unusable: ${unusable}`) : element('code', 'muted', path)
  return element('label', 'shell', radio, element('b', '', name), element('span', '', version), note)
}
