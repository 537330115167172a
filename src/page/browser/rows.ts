import type { TerminalState } from '../protocol.js'
import { element, setChildren, setText } from './dom.js'
import { distinctNames } from './names.js'
import { timeOf } from './time.js'

const PARTS = ['name', 'command', 'status', 'when', 'badge', 'why'] as const

/** Shows terminals as rows. They are kept and changed in place, so that a click or the focus survives an update. */
export class Rows {
  readonly #parent: HTMLElement
  readonly #choose: (key: string) => void
  readonly #detailed: boolean
  #rows = new Map<string, HTMLButtonElement>()

  /** Rows that are `detailed` have room for why a program paused or failed. */
  constructor(parent: HTMLElement, choose: (key: string) => void, detailed = false) {
    this.#parent = parent
    this.#choose = choose
    this.#detailed = detailed
    parent.onkeydown = (event) => this.#move(event)
  }

  show(terminals: readonly TerminalState[], current: string, canChoose: boolean): void {
    const names = distinctNames(terminals.flatMap(({ title = '', params, command }) => [title, params ?? command]))
    const rows = terminals.map((terminal) => {
      const { key, title, outer } = terminal
      const row = this.#rows.get(key) ?? this.#newRow(terminal)
      const command = names.get(terminal.params ?? terminal.command)
      const texts = {
        name: title ? names.get(title) : command,
        command: title && !outer ? command : undefined,
        status: terminal.status,
        when: timeOf(terminal.startedAt, 'minute'),
        badge: terminal.widerAccess,
        why: this.#detailed ? terminal.problem : undefined,
      }
      for (const [index, part] of PARTS.entries()) setText(row.children[index] as HTMLElement, texts[part])
      row.title = terminal.params ?? terminal.command
      row.disabled = !canChoose && key !== current
      row.dataset.tone = terminal.tone
      row.setAttribute('aria-current', String(key === current))
      return row
    })
    this.#rows = new Map(rows.map((row) => [row.value, row]))
    setChildren(this.#parent, rows)
    // Tab stops at one row, and the arrow keys reach the others.
    const stop = this.#rows.get(current) ?? rows[0]
    for (const row of rows) row.tabIndex = row === stop ? 0 : -1
  }

  #newRow({ key, outer }: TerminalState): HTMLButtonElement {
    const row = element('button', 'row', ...PARTS.map((part) => element('span', part)))
    row.value = key
    row.onclick = () => this.#choose(key)
    if (outer) row.dataset.outer = outer
    return row
  }

  #move(event: KeyboardEvent): void {
    const rows = [...this.#rows.values()]
    const at = rows.indexOf(event.target as HTMLButtonElement)
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    rows[to]?.focus()
  }
}
