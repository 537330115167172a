import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answerAll } from '../../src/dialogue/answers/answer-all.js'
import { HIDE, inverse, RAW, scripted } from '../channel/support.js'

const [UP, DOWN, DELETE] = ['\x1b[A', '\x1b[B', '\x1b[3~']
const NAMES = ['eu', 'eu-west', 'eu-west-2', 'us  East', 'asia  Tokyo', 'africa', 'mars']

/** Each widget draws itself, and returns its result from the key that ends it. */
const WIDGETS = {
  menu({ labels, rows, wraps, start, ticked }) {
    let [focus, top] = [start % labels.length, 0]
    const ticks = ticked && new Set(labels.filter((label) => ticked.includes(label)))
    return {
      draw() {
        top = Math.min(focus, Math.max(top, focus - rows + 1))
        const line = (label, index) =>
          `${top + index === focus ? '❯' : ' '} ${ticks ? `[${ticks.has(label) ? 'x' : ' '}] ` : ''}${label}`
        return `${HIDE}? Pick\n${labels
          .slice(top, top + rows)
          .map(line)
          .join('\n')}`
      },
      press(key) {
        if (key === '\r') return ticks ? [...ticks].sort() : labels[focus]
        if (key === ' ' && ticks && !ticks.delete(labels[focus])) ticks.add(labels[focus])
        const next = focus + ({ [UP]: -1, [DOWN]: 1 }[key] ?? 0)
        focus = wraps ? (next + labels.length) % labels.length : Math.max(0, Math.min(labels.length - 1, next))
      },
    }
  },

  field({ preset, atStart, drawn, limit, takesSpaces }) {
    let [text, at] = [preset, atStart && drawn ? 0 : preset.length]
    return {
      draw(caretOn) {
        const caret = caretOn ? inverse(text[at] ?? ' ') : (text[at] ?? ' ')
        return drawn
          ? `${HIDE}Pick?\n\n> ${text.slice(0, at)}${caret}${text.slice(at + 1)}\n\n(esc to quit)`
          : `Pick: ${text}`
      },
      press(key) {
        if (key === '\r') return text
        if (key === DELETE) text = text.slice(0, at) + text.slice(at + 1)
        else if (key === '\x7f' && at > 0) text = text.slice(0, --at) + text.slice(at + 1)
        else if (/^[ -~]$/.test(key) && text.length < limit && (takesSpaces || key !== ' '))
          text = text.slice(0, at) + key + text.slice(at++)
      },
    }
  },

  oneKey: ({ prompt }) => ({ draw: () => prompt, press: (key) => key }),
}

const list = { labels: fc.shuffledSubarray(NAMES, { minLength: 2 }), rows: fc.integer({ min: 2, max: 7 }) }
const menu = { ...list, wraps: fc.boolean(), start: fc.nat(6) }
const firstColumn = (label) => label.split('  ')[0]

const questions = fc.oneof(
  fc.tuple(fc.record(menu), fc.nat(6)).map(([spec, at]) => {
    const wanted = spec.labels[at % spec.labels.length]
    return { kind: 'menu', spec, entry: { answer: firstColumn(wanted) }, wanted }
  }),
  fc.tuple(fc.record({ ...menu, ticked: fc.subarray(NAMES) }), fc.subarray(NAMES)).map(([spec, names]) => {
    const wanted = spec.labels.filter((label) => names.includes(label)).sort()
    return { kind: 'menu', spec, entry: { check: wanted.map(firstColumn) }, wanted }
  }),
  fc
    .record({
      preset: fc.constantFrom('', 'my-app', 'app', 'host:'),
      atStart: fc.boolean(),
      drawn: fc.boolean(),
      limit: fc.constantFrom(99, 99, 7),
      takesSpaces: fc.constantFrom(true, true, false),
      wanted: fc.constantFrom('x', 'app', 'my shop', 'backup-2027'),
    })
    .map(({ wanted, ...spec }) => {
      const cannotHold = wanted.length > spec.limit || (!spec.takesSpaces && wanted.includes(' '))
      return { kind: 'field', spec, entry: { answer: wanted }, wanted, cannotHold }
    }),
  fc
    .constantFrom(
      ['Pick? [J/n] ', 'yes', 'j'],
      ['Pick? [y/N] ', 'no', 'n'],
      ['Pick: [s]kip, a[b]ort? ', 'abort', 'b'],
      ['Note: it exists. Pick one key: ', 'k', 'k'],
    )
    .map(([prompt, answer, wanted]) => ({ kind: 'oneKey', spec: { prompt }, entry: { answer }, wanted })),
)

/** An ordered link, as ssh is. `stalls` holds up the keys with those numbers, and so all that follow them. */
async function answerOverLink({ kind, spec, entry }, { lagMs, blinks, stalls = {} }) {
  const widget = WIDGETS[kind](spec)
  const got = { result: undefined, afterwards: '' }
  const { channel, clock, finish } = scripted(async (program) => {
    Object.assign(program, { sign: 'weak', modes: RAW })
    let [caretOn, keys, freeAt] = [true, 0, 0]
    const show = (text) => clock.setTimeout(() => program.print(text), lagMs)
    const draw = () => got.result === undefined && show(`\x1b[H\x1b[J${widget.draw(caretOn)}`)
    const blink = () => {
      caretOn = !caretOn
      if (draw() && clock.now() < 20_000) clock.setTimeout(blink, 530)
    }
    const arrive = (key) => {
      if (got.result !== undefined) got.afterwards += key
      else got.result = widget.press(key)
      if (!draw() && !got.afterwards) show('\x1b[?25h\nNext: ')
    }
    draw()
    if (blinks && spec.drawn) clock.setTimeout(blink, 530)
    for (;;) {
      for (const key of (await program.key()).match(/\x1b\[\d?\D|./gs)) {
        freeAt = Math.max(freeAt + 0.01, clock.now() + lagMs + (stalls[keys++] ?? 0))
        clock.setTimeout(() => arrive(key), freeAt - clock.now())
      }
    }
  })
  await finish(answerAll(channel, [{ question: 'Pick', ...entry }]))
  await clock.advance(20_000)
  return got
}

const link = { lagMs: fc.constantFrom(0, 2, 40, 150), blinks: fc.boolean() }
const stalls = fc.dictionary(fc.nat(12).map(String), fc.constantFrom(300, 400, 900, 2500, 7000), {
  minKeys: 1,
  maxKeys: 3,
})
const numRuns = Number(process.env.PROPERTY_RUNS ?? 60)

test('over a slow link, the program gets the wanted answer', async () => {
  const property = fc.asyncProperty(questions, fc.record(link), async (question, link) => {
    const result = question.cannotHold ? undefined : question.wanted
    expect(await answerOverLink(question, link)).toEqual({ result, afterwards: '' })
  })
  await fc.assert(property, { seed: 41, numRuns })
})

const LATE_BACKSPACE = [
  { kind: 'field', spec: { preset: 'my-app', limit: 99 }, entry: { answer: 'x' }, wanted: 'x' },
  { lagMs: 0, stalls: { 0: 2500, 5: 7000 } },
]

const LATE_ARROW = [
  {
    ...{ kind: 'menu', spec: { labels: ['eu', 'mars', 'africa'], rows: 2, start: 1, ticked: ['africa'] } },
    ...{ entry: { check: ['eu'] }, wanted: ['eu'] },
  },
  { lagMs: 0, stalls: { 0: 900 } },
]

test('over a link that stalls, it gets the wanted answer or nothing', async () => {
  const property = fc.asyncProperty(questions, fc.record({ ...link, stalls }), async (question, link) => {
    const { result = question.wanted, afterwards } = await answerOverLink(question, link)
    expect({ result, afterwards }).toEqual({ result: question.wanted, afterwards: '' })
  })
  await fc.assert(property, { seed: 42, numRuns: 2 * numRuns, examples: [LATE_BACKSPACE, LATE_ARROW] })
})
