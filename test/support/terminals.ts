import { onTestFinished } from 'vitest'
import { selectedRow } from '../../src/dialogue/selection.js'
import { openTerminal } from '../../src/terminal/open.js'
import { scratch } from './scratch.js'

export const SIZE = { rows: 24, cols: 80 }

export const environment = (home) => ({
  ...process.env,
  HOME: home,
  LC_ALL: 'C.UTF-8',
  npm_config_update_notifier: 'false',
})

export const sh = (script) => ['sh', '-c', script]
export const node = (source) => [process.execPath, '-e', source]

/** A real program with a home and a directory of its own. It is closed when the test ends. */
export function open(argv, { cwd = scratch(), env, tty = true } = {}) {
  const terminal = openTerminal({ argv, cwd, env: { ...environment(scratch()), ...env }, size: SIZE, tty })
  onTestFinished(() => terminal.close())
  return { terminal, cwd }
}

/** Resolves once the screen, or with `selection` its highlighted row, has `text`, and the program listens. */
export function untilShown(terminal, text, part = 'text') {
  const shown = () => (part === 'selection' ? selectedRow(terminal) : terminal.screen().text)
  return new Promise((resolve, reject) => {
    const stops = [
      terminal.on('quiet', ({ settled, wait }) => {
        if (!settled || wait === 'busy' || !shown().includes(text)) return
        for (const stop of stops) stop()
        resolve()
      }),
      terminal.on('exit', () => reject(new Error(`ended without showing ${text}:\n${terminal.screen().text}`))),
    ]
  })
}

export const untilExit = (terminal) => terminal.exit ?? new Promise((resolve) => terminal.on('exit', resolve))
