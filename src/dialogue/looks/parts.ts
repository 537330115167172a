import type { Control, Controls } from '../layout/controls.js'
import { readFields } from '../layout/fields.js'
import { readInlineForm } from '../layout/inline-form.js'
import { readPanels } from '../layout/panels.js'
import type { Screen } from '../layout/reading.js'
import { mentions } from '../words/words.js'
import { checkBox } from './check-box.js'
import { checklist } from './checklist.js'
import type { Look, Widget } from './look.js'
import { menu } from './menu.js'
import { radio } from './radio.js'
import { textBox } from './text-box.js'

const LOOKS: Record<Control['shape'], Look> = { box: textBox, switch: checkBox, menu, checklist, radio }

/** The fields of a dialog or a form, each with the look that drives it. */
export function readParts(screen: Screen): (Omit<Controls, 'controls'> & { widgets: Widget[] }) | undefined {
  const found = readPanels(screen) ?? readFields(screen) ?? readInlineForm(screen)
  if (!found) return undefined
  const { controls, focus, ...rest } = found
  const widgets = controls.map((control) => ({ ...control, look: LOOKS[control.shape] }))
  const [first, second] = widgets
  // Enter leads from a password to its repeat, so each is a question of its own.
  const isRepeat = widgets.length === 2 && first?.kind === 'password' && mentions(second?.text ?? '', 'again')
  if (!isRepeat || focus === undefined) return { ...rest, widgets, focus }
  return { ...rest, widgets: [{ ...(widgets[focus] as Widget), kind: 'password' }], focus: 0 }
}
