import { tickOptions } from '../drive/choose.js'
import { readList } from '../layout/list.js'
import { type Look, widgetOf } from './look.js'

/** A list of check boxes. Enter takes those that are ticked, wherever the focus is. */
export const checklist: Look = {
  read(screen) {
    const found = readList(screen)
    return found?.shape === 'checklist' ? widgetOf(checklist, found) : undefined
  },

  drive: tickOptions,
}
