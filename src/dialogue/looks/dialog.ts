import { buttonFor, focusButton, moveFocus } from '../drive/move-focus.js'
import { findOption, labelsOf, soleLabel } from '../labels.js'
import { type Area, lastLineOf } from '../layout/area.js'
import { framedButtons } from '../layout/buttons.js'
import { isInEditor } from '../layout/editing.js'
import { headingAbove } from '../layout/heading.js'
import { paintedAmong } from '../layout/highlight.js'
import { lettersOf, WORD } from '../layout/line.js'
import type { Buttons, Reading, Screen } from '../layout/reading.js'
import { Refused } from '../outcome.js'
import { PRESSED_MS } from '../timing.js'
import { tidy } from '../words/text.js'
import { mentions } from '../words/words.js'
import { checklist } from './checklist.js'
import type { Attempt, Goal, Look, Widget } from './look.js'
import { menu } from './menu.js'
import { readParts } from './parts.js'
import { radio } from './radio.js'
import { kindOfChoice } from './row.js'

/** A message with buttons, and between them a field, a list or nothing. */
export const dialog: Look = {
  read(screen) {
    const found = readParts(screen)
    if (!found) return readWithoutField(screen)
    const { heading, widgets, focus, buttons } = found
    const [part, another] = widgets
    if (another) return undefined
    if (!part) return buttons?.focus === undefined ? undefined : message(heading, buttons)
    // A title says less than a label does.
    const lead = part.text && heading.written === screen.area.box?.title ? { text: '', written: '' } : heading
    const words = { text: tidy(`${lead.text} ${part.text}`), written: `${lead.written} ${part.written}`.trim() }
    return { ...around({ ...part, kind: kindOfField(part, words.text) }, focus, buttons), ...words }
  },

  async drive(attempt, answer) {
    const { buttons, parts, list } = attempt.asked
    const label = typeof answer === 'string' && (list || !parts) ? answer : undefined
    const isButton = label !== undefined && findOption(buttons?.labels ?? [], label, false).length > 0
    if (isButton && findOption(labelsOf(list?.options ?? []), label, false).length > 0)
      throw new Refused('no_option', `an option and a button are called "${label}"`)
    if (isButton || !parts) return await focusButton(attempt, buttonFor(buttons as Buttons, soleLabel(answer)))
    if (parts.focus === undefined) await moveFocus(attempt, { part: 0 }, 'the field')
    const inner = attempt.part(0)
    return await withAccept(attempt, await inner.asked.look.drive(inner, answer))
  },
}

// Rows of buttons and their help. Above more text than this, brackets are tabs.
const MOST_LINES_BELOW = 6

const EVERYWHERE = { evidence: 'frame', region: [0, Infinity] } as const

const kindOfField = ({ kind, field }: Widget, text: string): Widget['kind'] =>
  kind === 'text' && !field?.value && mentions(text, 'password') ? 'password' : kind

function message(heading: Pick<Reading, 'text' | 'written' | 'row'>, buttons: Buttons): Widget {
  const { text, written, row } = heading
  const preset = buttons.labels[buttons.focus ?? -1]
  return { ...EVERYWHERE, look: dialog, text, written, row, kind: kindOfChoice(buttons.labels), buttons, preset }
}

function around(part: Widget, focus: number | undefined, buttons: Buttons | undefined): Widget {
  return { ...part, ...EVERYWHERE, look: dialog, buttons, parts: { widgets: [part], focus } }
}

function readWithoutField(screen: Screen): Widget | undefined {
  const { area } = screen
  const { box, cursor, alternate } = area
  const buttons = framedButtons(area)
  // Several boxes are a calendar, a file chooser or two lists, where Enter would send something unread.
  if (!buttons || (box?.inner.length ?? 0) > 1) return undefined
  const above = cursor && cursor.line < buttons.line ? cursor : undefined
  const inner = { ...screen, area: { ...area, lines: area.lines.slice(0, buttons.line), cursor: above } }
  const part = filling(menu.read(inner) ?? checklist.read(inner) ?? radio.read(inner), area)
  if (!box) {
    // With no box around them, brackets may be a status line, or buttons that have been pressed.
    const below = area.lines.slice(buttons.line).filter(({ text }) => WORD.test(text)).length
    const isLast = alternate ? below <= MOST_LINES_BELOW : !cursor && lastLineOf(area) - buttons.line <= 2
    const hasKeyboard =
      buttons.focus !== undefined && (!cursor || buttons.rows.includes(area.lines[cursor.line]?.row ?? -1))
    if (cursor && isInEditor(area, cursor)) return undefined
    if (!isLast || !(hasKeyboard || (part?.list?.tickKey && above))) return undefined
  }
  if (!part?.list)
    return box && (box.inner.length > 0 || above) ? undefined : message(headingAbove(area, buttons.line), buttons)
  // A box with buttons has a fixed size, and shows when its list does not fit.
  const list = { ...part.list, inView: box && part.list.inView === 'unknown' ? 'all' : part.list.inView } as const
  // Where the cursor is hidden there is one focus. While a button has it, the list gets no arrow keys.
  const isOnButton = !!box && !cursor && buttons.focus !== undefined
  // A bar of commands below a table has no button that only accepts the row.
  const accept = box || part.list.tickKey ? buttons.accept : undefined
  return around({ ...part, list }, isOnButton ? undefined : 0, { ...buttons, accept })
}

/** Every row of an inner box is an option. Where they are of mixed kinds, they are a menu with its marks in the labels. */
function filling(part: Widget | undefined, area: Area): Widget | undefined {
  const [inner] = area.box?.inner ?? []
  const lines = inner ? area.lines.slice(inner.top + 1, inner.bottom).filter(({ text }) => WORD.test(text)) : []
  if (!inner || !part?.list || part.list.options.length >= lines.length) return part
  const focus = paintedAmong(
    lines.map((line) => lettersOf(line)),
    area.ground,
  )
  const options = lines.map(({ text, row }) => ({ row, label: text.trim().replace(/\s{2,}/g, '  ') }))
  const { text, written } = headingAbove(area, inner.top)
  const list = { options, focus, inView: part.list.inView }
  return { ...part, look: menu, kind: 'select', text, written, list, preset: options[focus ?? -1]?.label }
}

/** Adds the button that sends the list or the field, where Enter would not. */
export async function withAccept(attempt: Attempt, goal: Goal): Promise<Goal> {
  const { buttons, list, kind } = attempt.widget ?? attempt.asked
  const { focus, accept, byTab, labels = [] } = buttons ?? {}
  // Among ticks, Enter may turn one as Space does.
  const needsButton = list?.tickKey || kind === 'form' || byTab || (focus !== undefined && focus !== accept)
  if (needsButton && accept !== undefined) {
    const button = await focusButton(attempt, accept)
    return { ...goal, isShown: () => button.isShown() && goal.isShown?.() === true }
  }
  if (focus !== undefined && focus !== accept)
    throw attempt.notTaken(`the screen shows "${goal.given}", but Enter would press "${labels[focus]}"`)
  if (byTab && list?.tickKey) throw attempt.notTaken('the ticks are set, but no button sends them')
  return list || accept === undefined ? goal : { ...goal, afterEnter: () => pressIfMovedOn(attempt) }
}

/** In some dialogs, Enter in the field only moves on to the button that sends it. */
async function pressIfMovedOn(attempt: Attempt): Promise<void> {
  const wordsOn = () => attempt.view.screen.area.lines.map(({ text }) => text).join('\n')
  const words = wordsOn()
  const isOnButton = () => {
    const { focus, accept } = attempt.view.widget?.buttons ?? {}
    const isOpen = !attempt.ended && attempt.terminal.lineModes()?.canonical === false
    return isOpen && wordsOn() === words && focus !== undefined && focus === accept
  }
  await attempt.until(() => wordsOn() !== words || isOnButton(), 'may')
  if (!isOnButton()) return
  // Others only show their button pressed, and close.
  await attempt.settle(PRESSED_MS)
  if (isOnButton()) await attempt.confirm({ given: '', isShown: isOnButton })
}
