import { MASKS } from '../../terminal/text/prompts.js'
import { tidy } from '../words/text.js'
import { mentions } from '../words/words.js'
import type { Buttons, Option, Reading } from './reading.js'

/** What a dialog or a form is made of. */
export interface Controls {
  heading: Pick<Reading, 'text' | 'written' | 'row'>
  controls: Control[]
  /** The control that has the keyboard. */
  focus: number | undefined
  buttons: Buttons | undefined
}

export type Control = Reading & { shape: 'box' | 'menu' | 'checklist' | 'radio' | 'switch' }

const labelled = (label: string, row: number) =>
  ({ text: tidy(label), written: tidy(label), row, region: [row, row], evidence: 'frame' }) as const

/** A text field whose edges can be seen. */
export function textBox(label: string, row: number, value: string, width: number): Control {
  const kind = mentions(label, 'password') || (value.length > 1 && MASKS.test(value)) ? 'password' : 'text'
  return { ...labelled(label, row), shape: 'box', kind, preset: value, field: { value, width, style: 'drawn' } }
}

/** Options that are all in view. One check box without a heading is a yes or a no. */
export function optionGroup(
  label: string,
  shape: 'menu' | 'checklist' | 'radio',
  options: Option[],
  focus: number | undefined,
): Control {
  const [first] = options as [Option]
  const list = { options, focus, inView: 'all', tickKey: shape === 'menu' ? undefined : 'Space' } as const
  const ticked = options.flatMap(({ label, ticked }) => (ticked ? label : []))
  const row = first.row ?? 0
  if (shape === 'checklist' && options.length === 1) {
    return {
      ...labelled(first.label, row),
      shape: 'switch',
      kind: 'confirm',
      list,
      preset: first.ticked ? 'yes' : 'no',
    }
  }
  const preset = { menu: options[focus ?? -1]?.label, checklist: ticked, radio: ticked[0] }[shape]
  return { ...labelled(label, row), shape, kind: shape === 'checklist' ? 'check' : 'select', list, preset }
}
