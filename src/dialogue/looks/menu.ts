import { selectOption } from '../drive/choose.js'
import { labelsOf, soleLabel } from '../labels.js'
import { readList } from '../layout/list.js'
import { type Look, widgetOf } from './look.js'
import { kindOfChoice } from './row.js'

/** A list in which the arrows move a pointer, a dot or a highlight, and Enter takes that option. */
export const menu: Look = {
  read(screen) {
    const found = readList(screen)
    if (found?.shape !== 'menu') return undefined
    return widgetOf(menu, { ...found, kind: kindOfChoice(labelsOf(found.list.options)) })
  },

  drive: (attempt, answer) => selectOption(attempt, soleLabel(answer)),
}
