import { ListWalker } from '../drive/list-walker.js'
import { pick, soleLabel } from '../labels.js'
import type { Look } from './look.js'

/** One check box, which takes a yes or a no. It is only ever a part of a dialog or a form, which reads it. */
export const checkBox: Look = {
  read: () => undefined,

  async drive(attempt, answer) {
    const ticked = pick(['no', 'yes'], soleLabel(answer)) === 1
    await new ListWalker(attempt).setTick(ticked)
    return { given: ticked ? 'yes' : 'no', isShown: () => attempt.widget?.list?.options[0]?.ticked === ticked }
  },
}
