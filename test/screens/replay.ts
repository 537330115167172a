import { SimulatedClock } from '../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../src/terminal/terminal.js'
import { watchQuestion } from './product.js'

// A program that had stopped drawing stays so for this long, which is more than any wait for quiet.
const STILL_MS = 3000

/** Plays a recording on the simulated clock. Returns the terminal as it was at the end, and the question read there. */
export async function replay({ rows, cols, turns }) {
  const clock = new SimulatedClock()
  let program
  let state
  const transport = {
    tty: true,
    queuedBytes: 0,
    listen: (listener) => {
      program = listener
    },
    inputWait: () => state.wait,
    listening: () => state.wait !== 'busy',
    lineModes: () => ({ canonical: state.lineMode, echo: state.echo }),
    write() {},
  }
  const terminal = createTerminal(transport, { size: { rows, cols }, clock })
  const question = watchQuestion(terminal)
  // Someone waits, as in a tool call, so the terminal keeps track of how long its text has stood.
  terminal.on('quiet', () => {})
  for (const turn of turns) {
    state = turn.state
    for (const [afterMs, text] of turn.output ?? []) {
      if (afterMs > 0) await clock.advance(afterMs)
      program.data(Buffer.from(text))
    }
    await clock.advance(state.drawing ? 10 : STILL_MS)
    if (turn.input !== undefined) await terminal.input({ kind: 'raw', text: turn.input })
  }
  return { terminal, question: question() }
}
