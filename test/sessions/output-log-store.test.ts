import * as fs from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { OutputStore } from '../../src/sessions/output-log/store.js'
import { scratch } from '../support/scratch.js'
import { readPage } from './support.js'

vi.mock('node:fs', { spy: true })

const size = Buffer.byteLength
const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', 'é', '漢', '🙂'), maxLength: 40 })
// A string is output, and a number reads a page of that size.
const history = fc.array(fc.oneof({ arbitrary: text, weight: 3 }, fc.integer({ min: 1, max: 60 })), {
  maxLength: 40,
  size: 'max',
})

function open(limits) {
  const spillDir = scratch()
  const store = new OutputStore({ maxOutputBytes: 8, maxSpillBytes: 1000, spillDir, ...limits })
  onTestFinished(() => store.dispose())
  return { store, spillDir }
}

function readAll(store, maxBytes = 100) {
  const pages = [readPage(store, maxBytes)]
  while (pages.at(-1).unreadBytes > 0) pages.push(readPage(store, maxBytes))
  return pages
}

const joined = (pages) => pages.map((page) => page.text).join('')
const dropped = (pages) => pages.reduce((sum, page) => sum + page.droppedBytes, 0)

function replay(events, limits) {
  const store = new OutputStore(limits)
  const pages = []
  for (const event of events) {
    if (typeof event === 'string') store.append(event)
    else pages.push({ ...readPage(store, event), maxBytes: event })
  }
  pages.push(...readAll(store).map((page) => ({ ...page, maxBytes: 100 })))
  store.dispose()
  return { pages, output: events.filter((event) => typeof event === 'string').join('') }
}

test('pages joined equal the output, whatever the sizes and however reads and writes alternate', () => {
  const spillDir = scratch()
  const property = fc.property(history, fc.integer({ min: 1, max: 80 }), (events, maxOutputBytes) => {
    const { pages, output } = replay(events, { maxOutputBytes, maxSpillBytes: 1e6, spillDir })
    expect(joined(pages)).toBe(output)
    expect(dropped(pages)).toBe(0)
    for (const page of pages) expect(size(page.text)).toBeLessThanOrEqual(Math.max(page.maxBytes, 4))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
  expect(fs.readdirSync(spillDir)).toEqual([])
})

test('every byte is either read or counted as dropped, and no character is cut', () => {
  const spillDir = scratch()
  const property = fc.property(history, fc.integer({ min: 4, max: 40 }), fc.nat(60), (events, memory, spill) => {
    const { pages, output } = replay(events, { maxOutputBytes: memory, maxSpillBytes: spill, spillDir })
    expect(size(joined(pages)) + dropped(pages)).toBe(size(output))
    expect(joined(pages)).not.toContain('\ufffd')
    expect([...joined(pages)].at(-1)).toBe([...output].at(-1))
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})

test.each([1000, 4])('a page ends at a line end where it can, with %i bytes of memory', (maxOutputBytes) => {
  const { store } = open({ maxOutputBytes })
  store.append('one\ntwo\na very long line\nend')
  expect(readAll(store, 10).map((page) => page.text)).toEqual(['one\ntwo\n', 'a very lon', 'g line\nend'])
})

test('the tail starts at a line, includes what was read, and consumes nothing', () => {
  const { store } = open()
  store.append('first\nsecond\n')
  readPage(store, 100)
  store.append('third é\n')
  expect([store.tail(18), store.tail(2), store.tail(100)]).toEqual([
    'second\nthird é\n',
    '\n',
    'first\nsecond\nthird é\n',
  ])
  expect(readPage(store, 100).text).toBe('third é\n')
})

test('a spill file appears only past the limit, is private and up to date, and goes with the log', () => {
  const { store, spillDir } = open()
  store.append('12345678')
  expect(fs.readdirSync(spillDir)).toEqual([])
  store.append('9')
  store.append('0')
  const { spillPath, unreadBytes } = readPage(store, 2)
  expect(unreadBytes).toBe(8)
  expect(spillPath).toMatch(/dsh-expect-[0-9a-f]{24}\.log$/)
  expect(fs.statSync(spillPath).mode & 0o777).toBe(0o600)
  expect(fs.readFileSync(spillPath, 'utf8')).toBe('1234567890')
  store.dispose()
  expect(fs.readdirSync(spillDir)).toEqual([])
})

test('past the spill limit the middle is dropped, and a reader that caught up loses nothing more', () => {
  const { store, spillDir } = open({ maxOutputBytes: 4, maxSpillBytes: 6 })
  store.append('abcdefghijklmnop')
  expect(readAll(store)).toMatchObject([
    { text: 'abcdef', droppedBytes: 6 },
    { text: 'mnop', droppedBytes: 0 },
  ])
  store.append('0123456789')
  expect(joined(readAll(store))).toBe('0123456789')
  expect(fs.readdirSync(spillDir)).toHaveLength(1)
})

test('a disk that fills up in the middle of a character costs only counted bytes', async () => {
  const { writeSync } = await vi.importActual('node:fs')
  vi.mocked(fs.writeSync)
    .mockImplementationOnce((fd, bytes, offset, _length, position) => writeSync(fd, bytes, offset, 4, position))
    .mockImplementationOnce(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
    })
  const { store } = open()
  store.append('ab漢 lost text, ')
  store.append('the end.')
  const pages = readAll(store)
  expect(joined(pages)).toBe('abthe end.')
  expect(dropped(pages)).toBe(size('漢 lost text, '))
})

test('a spill folder that does not exist costs only counted bytes', () => {
  const { store } = open({ spillDir: join(scratch(), 'absent') })
  store.append('lost, the end.')
  expect(readPage(store, 100)).toEqual({ text: 'the end.', unreadBytes: 0, droppedBytes: 6 })
})

test('a spill file that somebody emptied is counted as lost, and one that was deleted is still read', () => {
  const { store } = open()
  store.append('0123456789')
  const { spillPath } = readPage(store, 2)
  fs.truncateSync(spillPath)
  expect(readPage(store, 100)).toEqual({ text: '', unreadBytes: 0, droppedBytes: 8 })
  store.append('0123456789')
  fs.rmSync(readPage(store, 2).spillPath)
  expect(readPage(store, 100).text).toBe('23456789')
})

test('skipping empties the spill file and memory alike', () => {
  const { store } = open()
  store.append('0123456789')
  store.append('ab')
  store.markRead(store.end)
  store.append('new')
  expect(readPage(store, 100)).toEqual({ text: 'new', unreadBytes: 0, droppedBytes: 0 })
})

test('a page that is marked as read only after more has come, or never, loses and repeats nothing', () => {
  const spillDir = scratch()
  const round = fc.record({ size: fc.integer({ min: 1, max: 60 }), meanwhile: text, delivered: fc.boolean() })
  const property = fc.property(fc.array(round, { maxLength: 20 }), (rounds) => {
    const store = new OutputStore({ maxOutputBytes: 8, maxSpillBytes: 100_000, spillDir })
    let read = ''
    for (const { size, meanwhile, delivered } of rounds) {
      const page = store.peek(size)
      store.append(meanwhile)
      if (!delivered) continue
      read += page.text
      store.markRead(page.end)
    }
    expect(read + joined(readAll(store))).toBe(rounds.map(({ meanwhile }) => meanwhile).join(''))
    store.dispose()
  })
  fc.assert(property, { seed: 1 })
})
