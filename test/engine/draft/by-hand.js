import { onTestFinished } from 'vitest'
import { draftFrom } from '../../../src/engine/draft/draft.js'
import { keepJournal } from '../../../src/engine/draft/journal.js'
import { openTerminal } from '../../../src/terminal/open.js'
import { scratch } from '../../support/scratch.js'

const SIZE = { rows: 24, cols: 80 }

export const environment = (home) => ({
  ...process.env,
  HOME: home,
  LC_ALL: 'C.UTF-8',
  npm_config_update_notifier: 'false',
})

/** Resolves once the screen, or with `selection` its highlighted row, has `text`, and the program listens. */
export function untilShown(terminal, text, part = 'text') {
  return new Promise((resolve, reject) => {
    const stops = [
      terminal.on('quiet', ({ settled, wait }) => {
        if (!settled || wait === 'busy' || !terminal.screen()[part].includes(text)) return
        for (const stop of stops) stop()
        resolve()
      }),
      terminal.on('exit', () => reject(new Error(`ended without showing ${text}:\n${terminal.screen().text}`))),
    ]
  })
}

export const untilExit = (terminal) => terminal.exit ?? new Promise((resolve) => terminal.on('exit', resolve))

/** An agent types whole lines, and a person presses one key at a time. */
export const TYPISTS = {
  agent: (terminal, text) => terminal.input({ kind: 'text', text }),
  async person(terminal, text) {
    for (const key of text.replaceAll('\n', '\r').match(/\x1b[[O].|./gsu)) {
      await terminal.input({ kind: 'raw', text: key })
      if (key !== '\r') await untilShown(terminal, '').catch(() => {})
    }
  },
}

export function openByHand(argv, { cwd = scratch(), env } = {}) {
  const terminal = openTerminal({ argv, cwd, env: { ...environment(scratch()), ...env }, size: SIZE, tty: true })
  onTestFinished(() => terminal.close())
  return { terminal, cwd }
}

/** Uses a program by hand, in a folder of its own. Each exchange is the text to wait for, and what to type then. */
export async function useByHand(argv, exchanges, { typist = 'agent', leaveAt } = {}) {
  const { terminal, cwd } = openByHand(argv)
  const journal = keepJournal(terminal, { argv, cwd }, { keyboard: true })
  for (const [shown, typed, part] of exchanges) {
    await untilShown(terminal, shown, part)
    await (typeof typed === 'string' ? TYPISTS[typist](terminal, typed) : terminal.input(typed))
  }
  await (leaveAt === undefined ? untilExit(terminal) : untilShown(terminal, leaveAt))
  return { cwd, journal, ...draftFrom(journal.history()) }
}
