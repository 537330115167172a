import { expect, test } from 'vitest'
import { answer } from '../../src/dialogue/acts.js'
import { RAW, scripted } from '../channel/support.js'

const COLUMNS = 80
const LEAD = '? Description '

/** As inquirer 8 does, it breaks rows at words, and puts the caret where it would be if it did not. */
function wrappingField() {
  const opened = scripted(async (program) => {
    Object.assign(program, { modes: RAW })
    let [text, height] = ['', 0]
    function draw() {
      const rows = ['']
      for (const piece of (LEAD + text).split(/( )/)) {
        if (rows.at(-1).length + piece.length > COLUMNS) rows.push('')
        rows[rows.length - 1] += piece
      }
      const lines = rows.join('\r\n').replace('Description', '\x1b[1m$&\x1b[22m')
      program.print(`${'\x1b[A'.repeat(height)}\r\x1b[J${lines}\x1b[${((LEAD + text).length % COLUMNS) + 1}G`)
      height = rows.length - 1
    }
    draw()
    for (let keys = await program.key(); keys !== '\r'; keys = await program.key()) {
      text += keys
      draw()
    }
    opened.confirmed = text
  })
  return opened
}

test.each(Array.from({ length: 11 }, (_, index) => index + 1))(
  'an answer of three rows is confirmed wherever they break (%i)',
  async (length) => {
    const text = `${'a'.repeat(length)} ${'long words '.repeat(14)}end`
    const field = wrappingField()
    await field.finish(answer(field.channel, text))
    await field.clock.advance(1000)
    expect(field.confirmed).toBe(text)
  },
)
