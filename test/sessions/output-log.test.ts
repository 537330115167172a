import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { OutputLog } from '../../src/sessions/output-log/output-log.js'
import { openTerminal } from '../../src/terminal/open.js'
import { Secrets } from '../../src/terminal/secrets.js'
import { SimulatedClock } from '../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../src/terminal/terminal.js'
import { scratch } from '../support/scratch.js'
import { readPage } from './support.js'

const size = { rows: 3, cols: 40 }
const SECRET = 'Zq9-pä55wörd'

/** A log on a terminal whose output the test writes. */
function feed(limits) {
  let program
  const transport = { tty: true, listen: (listener) => (program = listener) }
  const terminal = createTerminal(transport, { size, clock: new SimulatedClock(), secrets: new Secrets([SECRET]) })
  const log = new OutputLog(terminal, { maxOutputBytes: 1000, maxSpillBytes: 1e6, ...limits })
  return { log, print: (text) => program.data(Buffer.from(text)), end: () => program.exit({ code: 0 }) }
}

function readAll(log, maxBytes) {
  let text = ''
  while (log.unreadBytes > 0) text += readPage(log, maxBytes).text
  return text
}

/** Prints `output` in pieces of the given lengths, with a page read after those that have a size for it. */
function replay(output, cuts, spillDir) {
  const { log, print, end } = feed({ maxOutputBytes: 8, spillDir })
  const spilled = () => readdirSync(spillDir).map((name) => readFileSync(join(spillDir, name), 'utf8'))
  const seen = []
  let [bytes, pages, followed] = [Buffer.from(output), '', '']
  log.follow((text) => (followed += text))
  for (const [length, pageSize] of cuts) {
    print(bytes.subarray(0, length))
    bytes = bytes.subarray(length)
    if (pageSize) pages += readPage(log, pageSize).text
    if (pageSize) seen.push(log.tail(100), ...spilled())
  }
  print(bytes)
  end()
  seen.push(log.tail(100), ...spilled())
  pages += readAll(log, 16)
  log.dispose()
  return { pages, followed, seen }
}

const cuts = fc.array(
  fc.tuple(fc.integer({ min: 1, max: 9 }), fc.option(fc.integer({ min: 1, max: 20 }), { freq: 2 })),
  {
    maxLength: 60,
    size: 'max',
  },
)
const outputOf = (...parts) =>
  fc.string({ unit: fc.constantFrom('word', 'é漢🙂', '\r\n', '\x1b[31m', ...parts), maxLength: 30, size: 'max' })

test('pages joined equal the output, however it is cut and whenever it is read', () => {
  const spillDir = scratch()
  const property = fc.property(outputOf('a b'), cuts, (output, where) => {
    const { pages, followed } = replay(output, where, spillDir)
    expect(pages).toBe(output.replace(/\r|\x1b\[31m/g, ''))
    expect(followed).toBe(pages)
  })
  fc.assert(property, { seed: 3, numRuns: 200 })
})

test('a secret is in no page, tail or spill file, however it is split', () => {
  const spillDir = scratch()
  const coloured = `${SECRET.slice(0, 5)}\x1b[1m${SECRET.slice(5)}`
  const property = fc.property(outputOf(SECRET, coloured), cuts, (output, where) => {
    const { pages, followed, seen } = replay(output, where, spillDir)
    for (const text of [pages, followed, ...seen]) expect(text).not.toMatch(/Zq9-|wörd/)
    expect(pages.split('***').length).toBe(output.split('Zq9-').length)
  })
  fc.assert(property, { seed: 4, numRuns: 200 })
})

test('a redrawn line appears once, and a prompt is readable before its line ends', () => {
  const { log, print } = feed()
  print('10%\r50%\r\x1b[Kdone\r\nName: ')
  expect(log.tail(100)).toBe('done\nName: ')
  expect(readPage(log, 100).text).toBe('done\nName: ')
  print('Ada\r\nskipped\r\n')
  log.markRead(log.end)
  print('new')
  expect(readPage(log, 100).text).toBe('new')
})

test("a real program's flood is paged whole through the spill file", async () => {
  const spillDir = scratch()
  const terminal = openTerminal({ argv: ['seq', '200000'], cwd: spillDir, env: process.env, size, tty: true })
  const log = new OutputLog(terminal, { maxOutputBytes: 100_000, maxSpillBytes: 1e7, spillDir })
  onTestFinished(() => log.dispose())
  await new Promise((resolve) => terminal.on('exit', resolve))
  const first = readPage(log, 40_000)
  const expected = Array.from({ length: 200_000 }, (_, index) => `${index + 1}\n`).join('')
  expect(readFileSync(first.spillPath, 'utf8') === expected).toBe(true)
  expect(first.text + readAll(log, 40_000) === expected).toBe(true)
})
