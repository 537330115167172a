import type { Attempt } from './attempt.js'

// A button that was pressed may stay lit for this long.
const PRESSED_MS = 300

/** Moves the focus to a button and confirms. `right` is what else the screen must show by then. */
export async function pressButton(attempt: Attempt, index: number, right = () => true): Promise<void> {
  const { labels = [] } = attempt.asked.buttons ?? {}
  const label = labels[index]
  const focus = () => attempt.form?.buttons?.focus
  const arrived = () => attempt.form?.buttons?.labels[focus() ?? -1] === label
  // In a field the arrows move the caret, and from a list they may do anything.
  let byTab = !!attempt.asked.field || focus() === undefined
  for (let steps = 0; !arrived(); steps++) {
    const from = focus()
    const key = byTab ? 'Tab' : index > (from ?? 0) ? 'Right' : 'Left'
    const caret = JSON.stringify(attempt.view.area.cursor)
    const moved = await attempt.press(key, () => focus() !== from || JSON.stringify(attempt.view.area.cursor) !== caret)
    if ((!moved && byTab) || steps > labels.length + 3) {
      throw attempt.notTaken(`the keys did not bring the focus to "${label}"`)
    }
    byTab ||= !moved
    if (moved && !arrived()) await attempt.settle()
  }
  await attempt.confirm(() => arrived() && right(), `the focus on "${label}"`)
}

/** Sends a list or a field, with the button that accepts it if another has the focus. */
export async function accept(attempt: Attempt, right: () => boolean, what: string): Promise<void> {
  const { buttons, list } = attempt.form ?? {}
  // Among ticks, Enter may turn one as Space does.
  if (list?.tickKey && buttons?.accept !== undefined) return await pressButton(attempt, buttons.accept, right)
  if (buttons?.focus === undefined || buttons.focus === buttons.accept) return await attempt.confirm(right, what)
  if (buttons.accept !== undefined) return await pressButton(attempt, buttons.accept, right)
  throw attempt.notTaken(`the screen shows ${what}, but Enter would press "${buttons.labels[buttons.focus]}"`)
}

/** Sends a dialog's field. In some dialogs Enter only moves on to the button that does so. */
export async function sendField(attempt: Attempt): Promise<void> {
  const wordsOn = () => attempt.view.area.lines.map(({ text }) => text).join('\n')
  const inField = attempt.form?.buttons?.focus === undefined
  await accept(attempt, () => !!attempt.form, 'the question')
  if (!inField) return
  const words = wordsOn()
  const isOnButton = () => {
    const { buttons } = attempt.view.form ?? {}
    return wordsOn() === words && buttons?.focus !== undefined && buttons.focus === buttons.accept
  }
  await attempt.until(() => wordsOn() !== words || isOnButton())
  if (!isOnButton()) return
  // Others only show their button pressed, and close.
  await attempt.settle(PRESSED_MS)
  if (isOnButton() && !attempt.channel.exit && attempt.terminal.lineModes()?.canonical === false) await attempt.enter()
}

/** A dialog that has one focus, and has it on a button, gives its list no arrow keys. */
export async function leaveButtons(attempt: Attempt): Promise<void> {
  const focus = () => attempt.form?.buttons?.focus
  if (!attempt.view.area.box || attempt.view.area.cursor) return
  for (let left = attempt.asked.buttons?.labels.length ?? 0; left > 0 && focus() !== undefined; left--) {
    const from = focus()
    if (!(await attempt.press('Tab', () => focus() !== from))) return
  }
}
