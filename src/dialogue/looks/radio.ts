import { focusOption } from '../drive/choose.js'
import { ListWalker } from '../drive/list-walker.js'
import { soleLabel } from '../labels.js'
import { readList } from '../layout/list.js'
import { type Look, widgetOf } from './look.js'

/** Radio buttons, which Space sets. Enter takes the one that is set, wherever the focus is. */
export const radio: Look = {
  read(screen) {
    const found = readList(screen)
    return found?.shape === 'radio' ? widgetOf(radio, found) : undefined
  },

  async drive(attempt, answer) {
    const walker = new ListWalker(attempt)
    const { given } = await focusOption(attempt, walker, soleLabel(answer))
    const { label } = walker.focused ?? {}
    await walker.setTick(true)
    const isSet = () =>
      walker.list?.options.flatMap((option) => (option.ticked ? option.label : [])).join('\n') === label
    return { given, isShown: () => isSet() && walker.isAtRest }
  },
}
