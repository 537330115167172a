import type { TerminalState } from '../protocol.js'
import { byId, element, setText } from './dom.js'

const list = byId('list')

/** Rows are kept and changed in place, so that a click or the focus survives an update. */
export function showList(terminals: readonly TerminalState[], shown: string, choose: (key: string) => void): void {
  const rows = new Map([...list.querySelectorAll('button')].map((row) => [row.value, row]))
  for (const terminal of terminals) {
    const row = rows.get(terminal.key) ?? addRow(terminal, choose)
    rows.delete(terminal.key)
    const texts = [terminal.label, terminal.status, terminal.widerAccess]
    for (const [index, part] of row.querySelectorAll('span').entries()) setText(part, texts[index])
    row.dataset.tone = terminal.tone
    row.setAttribute('aria-current', String(terminal.key === shown))
  }
  for (const gone of rows.values()) gone.remove()
}

/** The newest terminal comes first, and the programs of a run stand below it. */
function addRow({ key, outer }: TerminalState, choose: (key: string) => void): HTMLButtonElement {
  const row = element('button', 'row', ...['name', 'status', 'badge'].map((part) => element('span', part)))
  row.value = key
  row.onclick = () => choose(key)
  if (outer) row.dataset.outer = outer
  const above = outer && [...list.querySelectorAll(`[value="${outer}"], [data-outer="${outer}"]`)].at(-1)
  if (above) above.after(row)
  else list.prepend(row)
  return row
}
