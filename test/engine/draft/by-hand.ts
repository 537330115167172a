import { draftFrom } from '../../../src/engine/draft/draft.js'
import { Journal } from '../../../src/engine/draft/journal/journal.js'
import { open, untilExit, untilShown } from '../../support/terminals.js'

/** An agent types whole lines, and a person presses one key at a time. */
export const TYPISTS = {
  agent: (terminal, text) => terminal.input({ kind: 'text', text }),
  async person(terminal, text) {
    for (const key of text.replaceAll('\n', '\r').match(/\x1b[[O].|./gsu)) {
      await terminal.input({ kind: 'raw', text: key, byPerson: true })
      if (key !== '\r') await untilShown(terminal, '').catch(() => {})
    }
  },
}

/** Uses a program by hand, in a folder of its own. Each exchange is the text to wait for, and what to type then. */
export async function useByHand(argv, exchanges, { typist = 'agent', leaveAt } = {}) {
  const { terminal, cwd } = open(argv)
  const journal = new Journal(terminal, { argv, cwd }, { keyboard: true })
  for (const [shown, typed, part] of exchanges) {
    await untilShown(terminal, shown, part)
    await (typeof typed === 'string' ? TYPISTS[typist](terminal, typed) : terminal.input(typed))
  }
  await (leaveAt === undefined ? untilExit(terminal) : untilShown(terminal, leaveAt))
  return { cwd, journal, ...draftFrom(journal.history()) }
}
