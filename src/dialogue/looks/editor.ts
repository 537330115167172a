import { sleep } from '../../terminal/clock.js'
import type { Edit } from '../../terminal/editor/open-file.js'
import { replyTo } from '../../terminal/editor/protocol.js'
import { applyEdit } from '../editor/apply-edit.js'
import { Refused } from '../outcome.js'
import { SAVE_MS } from '../timing.js'
import type { Attempt, Goal, Look } from './look.js'

/** A file that the editor's stand-in has open. It says so itself, so nothing is guessed from the screen. */
export const editor: Look = {
  read({ terminal, grid }) {
    const file = terminal.openFile
    if (!file) return undefined
    const { row } = grid.cursor
    const text = `Edit ${file.path}`
    return { look: editor, evidence: 'frame', region: [row, row], kind: 'edit', text, written: text, row, file }
  },

  async drive(attempt, answer) {
    if (typeof answer === 'string') return await save(attempt, answer)
    throw new Refused('no_option', 'an editor takes answer or replace, and has no options')
  },
}

/** Hands the stand-in its file's new content, and waits to hear that it is written. No Enter follows. */
export async function save(attempt: Attempt, edit: Edit): Promise<Goal> {
  const { clock, secrets } = attempt.terminal
  const { file } = attempt.asked
  if (!file) throw new Refused('no_question', 'no editor has a file open, so there is nothing to replace')
  await attempt.type({ kind: 'edit', text: replyTo(file.id, applyEdit(file.content, edit, secrets)), edit })
  const deadline = clock.now() + SAVE_MS.longest
  while (!file.closed && !attempt.ended && clock.now() < deadline) await sleep(clock, SAVE_MS.lookAgain)
  if (file.closed?.error) throw new Refused('not_taken', `the file could not be saved: ${file.closed.error}`)
  if (!file.closed) throw attempt.notTaken('the editor did not say that it saved the file')
  return { given: summaryOf(edit) }
}

function summaryOf(edit: Edit): string {
  if (typeof edit === 'string') return edit.trim().replace(/\r?\n.*/s, ' ...')
  return edit.replace.length === 1 ? '1 replacement' : `${edit.replace.length} replacements`
}
