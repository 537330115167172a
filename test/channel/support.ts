import { Channel } from '../../src/channel/channel.js'
import { SimulatedClock } from '../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../src/terminal/terminal.js'
import { ScriptedProgram } from '../support/scripted-program.js'

export const RAW = { canonical: false, echo: false }
export const LINES = { canonical: true, echo: true }
export const HIDE = '\x1b[?25l'
export const ALTERNATE = '\x1b[?1049h'

const style = (codes) => (text) => `\x1b[${codes}m${text}\x1b[0m`
export const [bold, dim, underline, inverse, cyan, green] = [1, 2, 4, 7, 36, 32].map(style)
export const on = (colour, text) => style(`48;5;${colour}`)(text)
export const cursorAt = (row, column) => `\x1b[${row + 1};${column + 1}H`

/** A scripted program in simulated time. `finish` lets time pass until a promise has settled. */
export function scripted(script) {
  const clock = new SimulatedClock()
  const program = new ScriptedProgram(clock, script)
  const terminal = createTerminal(program, { size: { rows: 24, cols: 80 }, clock })
  async function finish(promise) {
    let over = false
    const end = () => {
      over = true
    }
    promise.then(end, end)
    await clock.advance(600_000, () => over)
    if (!over) throw new Error(`still waiting at:\n${terminal.screen().text}`)
    return promise
  }
  return { clock, program, terminal, channel: new Channel(terminal), finish }
}

/** A program that has printed `screen`, and takes no notice of keys. */
export async function showing(screen, modes = RAW) {
  const opened = scripted(async (program) => {
    program.modes = modes
    program.print(screen)
    for (;;) await program.ask()
  })
  await opened.clock.advance(5)
  return opened
}
