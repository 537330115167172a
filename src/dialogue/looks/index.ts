import type { Grid } from '../../terminal/screen/grid.js'
import { type Area, activeBox, wholeScreen } from '../layout/area.js'
import { caretOf } from '../layout/caret.js'
import { type Context, isNew } from '../layout/context.js'
import { headingAbove } from '../layout/heading.js'
import { indentOf, WORD } from '../layout/line.js'
import type { Form } from '../types.js'
import { isKeyHelp, isStock } from '../words/wording.js'
import { framedButtons, readSideways } from './buttons.js'
import { readDialog } from './dialog.js'
import { readFinder } from './finder.js'
import { readList } from './list.js'
import { withNumbers } from './numbered.js'
import { readPrompt } from './prompt.js'

/** The open question, if its look is known, and the part of the screen that it is in. */
export function formOn(grid: Grid, context: Context): { form: Form | undefined; area: Area } {
  const screen = wholeScreen(grid)
  if (context.canonical) return { form: typed(screen, context), area: screen }
  const box = activeBox(grid)
  const form = box && drawn(box, context)
  if (!box) return { form: drawn(screen, context), area: screen }
  if (!form) {
    // The box may only hold details, beside a list and buttons that stand outside it.
    const outside = readDialog(screen, context)
    return { form: outside, area: outside ? screen : box }
  }
  if (form.text) return { form, area: box }
  const top = screen.lines.findIndex(({ row }) => row >= form.row - 1)
  const { text, written } = headingAbove(screen, top)
  return { form: { ...form, text, written }, area: box }
}

function drawn(area: Area, context: Context): Form | undefined {
  const isDialog = framedButtons(area) !== undefined
  const form = readFinder(area) ?? (isDialog ? readDialog(area, context) : (readSideways(area) ?? readList(area)))
  if (!form) {
    const prompt = isDialog || (area.box && area.alternate) ? undefined : typed(area, context)
    return prompt?.kind === 'text' && hasEntriesBelow(area, prompt) ? undefined : prompt
  }
  const labels = form.list?.options.map(({ label }) => label) ?? form.buttons?.labels ?? []
  const isYesNo = form.kind === 'select' && /^(?:yes,no|no,yes)(?:,cancel)?$/i.test(labels.join())
  return isYesNo ? { ...form, kind: 'confirm' } : form
}

/** Under a list of an unknown look, typed text may only be a search, and Enter would take whatever it found. */
function hasEntriesBelow(area: Area, { field }: Form): boolean {
  const below = area.lines
    .slice((caretOf(area)?.line ?? 0) + 1)
    .filter(({ text }) => WORD.test(text) && !isKeyHelp(text))
  return (
    below.length > 2 || (below.length === 2 && !field?.bare && below.some((line) => indentOf(line) > 0 && !line.gutter))
  )
}

function typed(area: Area, context: Context): Form | undefined {
  const caret = caretOf(area)
  const prompt = caret && readPrompt(area, caret, context)
  if (!prompt) return undefined
  const form = withNumbers(prompt, area, caret, context)
  return form.field?.bare && !form.list && isStock(form.text) ? withLineAbove(form, area, caret.line, context) : form
}

/** `Type yes or no:` does not say what is asked. The question above it does. */
function withLineAbove(form: Form, area: Area, line: number, context: Context): Form {
  const { text, written } = headingAbove(area, line)
  if (!/[:?：？]$/.test(text) || text === form.text || !isNew(written, context)) return form
  return { ...form, text: `${text} ${form.text}`.trim(), written: `${written} ${form.written}` }
}
