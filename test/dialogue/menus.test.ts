import fc from 'fast-check'
import { expect, test } from 'vitest'
import { check, select } from '../../src/dialogue/acts.js'
import { cyan, HIDE, inverse, scripted, showing } from '../channel/support.js'

const LOOKS = {
  pointer: (label, focused) => `${focused ? '❯' : ' '} ${label}`,
  reverse: (label, focused) => `  ${focused ? inverse(label) : label}`,
  colour: (label, focused) => `  ${focused ? cyan(label) : label}`,
  none: (label) => `  ${label}`,
  dot: (label, focused) => (focused ? inverse(label) : label),
}

/** A menu that never shows that it scrolls. `result` is what it has at Enter. */
function openMenu({ labels, ticked, rows = 4, wraps = false, look = 'pointer', start = 0, lagMs = 0, ...more }) {
  const { onTick, disabled, draw = (label, isTicked) => (ticked ? `[${isTicked ? 'x' : ' '}] ${label}` : label) } = more
  const state = { focus: start % labels.length, ticked: ticked && new Set(ticked), result: undefined }
  const opened = scripted(async (program) => {
    program.sign = 'weak'
    for (let top = 0; ; ) {
      top = Math.min(state.focus, Math.max(top, state.focus - rows + 1))
      const lines = labels.slice(top, top + rows).map((label, index) => {
        return LOOKS[look](draw(label, state.ticked?.has(label)), top + index === state.focus)
      })
      // Over a slow link the far end seems to listen all the time.
      const frame = `${HIDE}\x1b[H\x1b[J? Pick\n${lines.join('\n')}`
      program.clock.setTimeout(() => program.print(frame), lagMs)
      const key = await program.key()
      const [label, move] = [labels[state.focus], { '\x1b[A': -1, '\x1b[B': 1 }[key] ?? 0]
      if (key === '\r') break
      if (key === ' ' && ticked && !state.ticked.delete(label)) state.ticked.add(label)
      if (key === ' ') onTick?.(state.ticked, label)
      const next = state.focus + move * (labels[state.focus + move] === disabled && disabled ? 2 : 1)
      state.focus = wraps ? (next + labels.length) % labels.length : Math.max(0, Math.min(labels.length - 1, next))
    }
    state.result = ticked ? [...state.ticked].sort() : labels[state.focus]
  })
  const run = async (promise) => {
    const outcome = await opened.finish(promise)
    await opened.clock.advance(10)
    return { ...outcome, result: state.result }
  }
  return { ...opened, run }
}

const NAMES = ['eu', 'eu-west', 'eu-west-2', 'eu west', 'us', 'us (new)', 'asia', 'africa', 'mars']
const menus = fc.record({
  labels: fc.shuffledSubarray(NAMES, { minLength: 3 }),
  rows: fc.integer({ min: 3, max: 6 }),
  wraps: fc.boolean(),
  look: fc.constantFrom('pointer', 'reverse', 'colour'),
  start: fc.nat(8),
  lagMs: fc.constantFrom(0, 20, 300),
})

test('select gives any menu the option of that name', async () => {
  const property = fc.asyncProperty(menus, fc.nat(8), async (menu, at) => {
    const label = menu.labels[at % menu.labels.length]
    const { channel, run } = openMenu(menu)
    expect(await run(select(channel, label.toUpperCase()))).toEqual({ done: true, result: label })
  })
  await fc.assert(property, { seed: 31, numRuns: 25 })
})

test('check leaves exactly those ticked, also out of view', async () => {
  const property = fc.asyncProperty(menus, fc.subarray(NAMES), fc.subarray(NAMES), async (menu, before, after) => {
    const [ticked, wanted] = [before, after].map((names) => names.filter((name) => menu.labels.includes(name)))
    const { channel, run } = openMenu({ ...menu, ticked })
    expect(await run(check(channel, wanted))).toEqual({ done: true, result: wanted.toSorted() })
  })
  await fc.assert(property, { seed: 32, numRuns: 15 })
})

test.each([
  ['none', 'eu-w', 'no option is called "eu-w"'],
  ['two, of which one is out of view', 'db', '2 options are called "db"'],
])('with %s of that name, nothing is confirmed and all options are listed', async (_, label, words) => {
  const labels = ['db  MySQL', 'eu-west', 'us', 'asia', 'mars', 'db  Postgres']
  const { channel, run } = openMenu({ labels })
  const outcome = await run(select(channel, label))
  expect(outcome).toMatchObject({ done: false, reason: 'no_option', options: labels, result: undefined })
  expect(outcome.message).toContain(words)
})

test('check ticks nothing if one label is wrong', async () => {
  const { channel, run, program } = openMenu({ labels: NAMES, ticked: [] })
  expect((await run(check(channel, ['us', 'venus']))).reason).toBe('no_option')
  expect(program.received).not.toMatch(/[ \r]/)
})

test('check stops when a tick sets another that is out of view', async () => {
  const onTick = (ticked, label) => label === 'eu' && ticked.add('mars')
  const { channel, run } = openMenu({ labels: NAMES, ticked: [], onTick })
  expect(await run(check(channel, ['eu']))).toMatchObject({ reason: 'not_taken', result: undefined })
})

test('select at a list of ticks leaves just that one ticked', async () => {
  const { channel, run } = openMenu({ labels: NAMES, ticked: ['eu'] })
  expect((await run(select(channel, 'asia'))).result).toEqual(['asia'])
})

test('keys that change nothing end the attempt', async () => {
  const { channel, finish, program } = await showing(`${HIDE}? Pick\n❯ red\n  green`)
  expect((await finish(select(channel, 'green'))).done).toBe(false)
  expect(program.received).toBe('\x1b[B')
})

test('nothing is typed after an abort', async () => {
  const { channel, terminal, finish, program, clock } = openMenu({ labels: NAMES })
  const controller = new AbortController()
  terminal.on('write', () => controller.abort(new Error('stopped')))
  await expect(finish(select(channel, 'mars', { signal: controller.signal }))).rejects.toThrow('stopped')
  await clock.advance(5000)
  expect(program.received).toBe('\x1b[B')
})

test('a list of ticks that shows no focus gives it away by its ticks', async () => {
  const { channel, run } = openMenu({ labels: NAMES, ticked: ['eu', 'mars'], look: 'none', start: 2 })
  expect(await run(check(channel, ['us', 'eu']))).toEqual({ done: true, result: ['eu', 'us'] })
})

test('nothing is typed while the act is held', async () => {
  const { channel, run, program, clock } = openMenu({ labels: NAMES })
  let hold = new Promise((resolve) => clock.setTimeout(resolve, 5000)).then(() => {
    hold = undefined
  })
  const selected = select(channel, 'mars', { held: () => hold })
  await clock.advance(4000)
  expect(program.received).toBe('')
  expect((await run(selected)).result).toBe('mars')
})

test.each([[[]], [['red']]])('check ticks a list that shows no empty boxes, with %j ticked', async (ticked) => {
  const draw = (label, isTicked) => (isTicked ? `${label} ✔` : label)
  const { channel, run } = openMenu({ labels: ['red', 'green', 'blue'], ticked, draw })
  expect(await run(check(channel, ['blue']))).toEqual({ done: true, result: ['blue'] })
})

test('a dot that stays behind when the focus moves is set', async () => {
  const onTick = (ticked, label) => [...ticked].map((each) => each === label || ticked.delete(each))
  const draw = (label, isTicked) => `(${isTicked ? 'x' : ' '}) ${label}`
  const { channel, run } = openMenu({ labels: ['red', 'green', 'blue'], ticked: ['red'], look: 'dot', draw, onTick })
  expect(await run(select(channel, 'blue'))).toEqual({ done: true, result: ['blue'] })
})

test('a list that takes no arrows gets the key before its option', async () => {
  let focus = 1
  const { channel, finish } = scripted(async (program) => {
    for (let key; key !== '\r'; key = await program.key()) {
      focus = Number(key) || focus
      program.print(`${HIDE}\x1b[H? Pick\n${focus === 1 ? '»' : ' '} 1) red\n${focus === 2 ? '»' : ' '} 2) blue`)
    }
  })
  expect([await finish(select(channel, 'blue')), focus]).toEqual([{ done: true }, 2])
})

test('a label in another letter case does not end the search of a long list', async () => {
  const { channel, run } = openMenu({ labels: ['Dev', 'a', 'b', 'c', 'd', 'e', 'dev'], rows: 5 })
  expect(await run(select(channel, 'dev'))).toEqual({ done: true, result: 'dev' })
})

test.each([
  ['a pointer that a highlight contradicts', `> red\n  ${inverse('green')}\n  blue`],
  ['a near match while more are loading', '❯ red (dark)\n  blue\n⠼ Loading'],
])('%s is not confirmed', async (_, list) => {
  const { channel, program, finish } = await showing(`${HIDE}? Pick\n${list}`)
  expect((await finish(select(channel, 'red'))).reason).toBe('not_taken')
  expect(program.received).not.toContain('\r')
})

test.each([
  ['select', 'Pro (sold out)', undefined, (channel) => select(channel, 'Pro')],
  ['select', '- Pro (sold out)', undefined, (channel) => select(channel, 'Pro')],
  ['check', 'Pro (sold out)', [], (channel) => check(channel, ['Pro'])],
])('%s never takes another option for the disabled %j', async (_, disabled, ticked, act) => {
  const { channel, run } = openMenu({ labels: ['Free', disabled, 'Pro trial', 'Team'], disabled, ticked })
  const { result, message } = await run(act(channel))
  expect(result).toBeUndefined()
  expect(message).toContain('"Pro" cannot be chosen')
})
