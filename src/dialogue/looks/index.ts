import type { Terminal } from '../../terminal/types.js'
import { activeBox, wholeScreen } from '../layout/area.js'
import { headingAbove } from '../layout/heading.js'
import { isButtonRow } from '../layout/marks.js'
import { activePane } from '../layout/pane.js'
import { EVIDENCE, type Screen } from '../layout/reading.js'
import { type Entered, errorLine } from '../layout/refusal.js'
import { cards } from './cards.js'
import { checklist } from './checklist.js'
import { dialog } from './dialog.js'
import { editor } from './editor.js'
import { field } from './field.js'
import { finder } from './finder.js'
import { form } from './form.js'
import { keys } from './keys.js'
import type { Look, View, Widget } from './look.js'
import { menu } from './menu.js'
import { numbered } from './numbered.js'
import { radio } from './radio.js'
import { row } from './row.js'

/** Their order means nothing. A program that reads whole lines takes no arrow keys, so it can only have the first kind. */
const TYPED = [field, keys, numbered]
const DRAWN = [menu, checklist, radio, cards, row, finder, dialog, form]

const RECENT_CHARS = 16 * 1024

/** Reads the screen with every look. `known` is the widget that is being answered, if any. */
export function readScreen(terminal: Terminal, known: Widget | undefined, entered: Entered): View {
  const { screen, widget } = readInView(terminal, known, entered)
  // So that a question keeps its row when the screen scrolls.
  return { screen, widget: widget && { ...widget, row: widget.row + screen.grid.scrolled } }
}

function readInView(terminal: Terminal, known: Widget | undefined, entered: Entered): View {
  const { transcript, lastInput, tty } = terminal
  const { canonical, echo } = terminal.lineModes() ?? { canonical: !tty, echo: !tty }
  const grid = activePane(terminal.grid())
  const whole = wholeScreen(grid)
  const error = canonical ? undefined : errorLine(whole, entered)
  const area = error
    ? { ...whole, lines: whole.lines.map((line) => (line === error ? { ...line, text: '' } : line)) }
    : whole
  const screen: Screen = {
    ...{ terminal, grid, area, error: error?.text, refused: error && entered.answer, canonical, echo },
    recent: () => transcript.slice(Math.max(lastInput.offset, transcript.end - RECENT_CHARS)),
    knownFields: new Map(known?.parts?.widgets.flatMap((part) => (part.field?.width ? [[part.row, part.text]] : []))),
  }
  const editing = editor.read(screen)
  if (editing) return { screen, widget: editing }
  const box = canonical ? undefined : activeBox(grid)
  if (!box) return { screen, widget: agreedOn(screen, canonical ? TYPED : [...TYPED, ...DRAWN]) }
  const inside = { ...screen, area: box }
  // Beside buttons, or among other boxes and bars, a cursor after a colon is no printed prompt.
  const isAlone = grid.rows.filter(({ text }) => text).length <= box.lines.length + 2
  const mayPrompt = !box.lines.some(isButtonRow) && (isAlone || !terminal.fullScreen)
  const widget = agreedOn(inside, mayPrompt ? [...TYPED, ...DRAWN] : DRAWN)
  if (!widget) {
    // The box may only hold details, beside a list and buttons that stand outside it.
    const outside = agreedOn(screen, [dialog, form])
    const isOutside = outside?.buttons?.rows.every((row) => !box.lines.some((line) => line.row === row))
    return isOutside ? { screen, widget: outside } : { screen: inside, widget: undefined }
  }
  if (widget.text || widget.kind === 'form') return { screen: inside, widget }
  const top = screen.area.lines.findIndex(({ row }) => row >= widget.row - 1)
  const { text, written } = headingAbove(screen.area, top)
  return { screen: inside, widget: { ...widget, text, written } }
}

/** The best evidence wins, and then a widget over one that lies inside it. Two that still disagree are no question. */
function agreedOn(screen: Screen, looks: readonly Look[]): Widget | undefined {
  const all = looks.flatMap((look) => look.read(screen) ?? [])
  const best = Math.max(...all.map(({ evidence }) => EVIDENCE[evidence]))
  const strongest = all.filter(({ evidence }) => EVIDENCE[evidence] === best)
  const [widget, rival] = strongest.filter((one) => !strongest.some((other) => isInside(one, other)))
  return rival ? undefined : widget
}

function isInside({ region: [top, bottom] }: Widget, { region: [otherTop, otherBottom] }: Widget): boolean {
  return top >= otherTop && bottom <= otherBottom && bottom - top < otherBottom - otherTop
}
