import { describe, expect, test } from 'vitest'
import { answer } from '../../src/dialogue/acts.js'
import { HIDE, inverse, RAW, scripted } from '../channel/support.js'

/**
 * A field behind a relay, on a loaded machine. As Ink does, it draws the text first and takes it in afterwards, and an
 * Enter in between confirms what it held before.
 */
function slowField(mask) {
  const opened = scripted(async (program) => {
    Object.assign(program, { modes: RAW, sign: 'weak', runsBehindRelay: () => running })
    let [shown, held] = ['', '']
    let [work, running] = [undefined, false]
    const draw = () => program.print(`\r\x1b[K? Owner ${mask(shown)}${inverse(' ')}`)
    program.print(HIDE)
    draw()
    for (let keys = await program.key(); keys !== '\r'; keys = await program.key()) {
      shown += keys
      draw()
      work?.cancel()
      running = true
      work = program.clock.setTimeout(() => {
        held = shown
        running = false
      }, 450)
    }
    opened.confirmed = held
  })
  return opened
}

describe.each([
  ['plain', (text) => text],
  ['masked', (text) => '*'.repeat(text.length)],
])('Enter waits for a %s field that still runs behind a relay', (_, mask) => {
  test.each([
    ['after typed text', (channel) => channel.type({ kind: 'text', text: 'Ada\n' })],
    ['after an answer', (channel) => answer(channel, 'Ada')],
  ])('%s', async (_, give) => {
    const field = slowField(mask)
    await field.clock.advance(1000)
    await field.finish(give(field.channel))
    await field.clock.advance(1000)
    expect(field.confirmed).toBe('Ada')
  })
})

test('a program that never stops running still gets its Enter', async () => {
  const { channel, finish, program } = scripted(async (program) => {
    Object.assign(program, { sign: 'weak', runsBehindRelay: () => true })
    await program.ask('Owner: ')
  })
  await finish(answer(channel, 'Ada'))
  expect(program.received).toBe('Ada\r')
})
