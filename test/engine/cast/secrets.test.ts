import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { recordCast } from '../../../src/engine/cast/record-cast.js'
import { parseRecipe } from '../../../src/engine/recipe/load.js'
import { Emitter } from '../../../src/terminal/emitter.js'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { scratch } from '../../support/scratch.js'

const RECIPE = parseRecipe('steps: [{ expect: after }]', 'recipe.yaml')

// The secret's characters occur nowhere else, so that each one in a recording is a leak.
const LETTERS = [..."QZXJ$'&é€😀"]
const secrets = fc
  .tuple(fc.array(fc.constantFrom(...LETTERS), { minLength: 6, maxLength: 16 }), fc.boolean())
  .map(([letters, spaced]) => [...letters.slice(0, 3), ...(spaced ? ' ' : ''), ...letters.slice(3)].join(''))

const SHOWN = {
  plainly: (secret) => secret,
  'in colours': (secret) => [...secret].join('\x1b[31m'),
  wrapped: (secret) => [...secret].toSpliced(4, 0, '\r\n').join(''),
  twice: (secret) => secret + secret,
  'as a title': (secret) => `\x1b]0;${secret}\x07`,
}

const TYPED = {
  'by a run': (secret) => [{ kind: 'text', text: `${secret}\n`, secret: true }],
  'within a line': (secret) => [{ kind: 'text', text: `login ${secret} now\n`, secret: true }],
  'as ordinary text': (secret) => [{ kind: 'text', text: `${secret}\n` }],
  pasted: (secret) => [{ kind: 'paste', text: secret, secret: true }],
  'as named keys': (secret) => [{ kind: 'keys', keys: [...secret] }],
  'by a person': (secret) => [...`${secret}\r`].map((text) => ({ kind: 'raw', text })),
}

const events = fc.array(
  fc.oneof(
    fc.record({ shown: fc.constantFrom(...Object.keys(SHOWN)) }),
    fc.record({ typed: fc.constantFrom(...Object.keys(TYPED)), echoed: fc.boolean(), delayMs: fc.constantFrom(0, 20) }),
    fc.constant({ answered: true }),
  ),
  { minLength: 1, maxLength: 4 },
)
const readSizes = fc.array(fc.integer({ min: 1, max: 24 }), { minLength: 1, maxLength: 6 })

/** Plays the events on a terminal, with `gapMs` between reads, and returns the recording's lines. */
async function record(file, secret, script, sizes, gapMs) {
  const clock = new SimulatedClock()
  const program = {
    tty: true,
    queuedBytes: 0,
    listen: (listener) => Object.assign(program, listener),
    write: (text) => program.echoes && clock.setTimeout(() => program.data(Buffer.from(text.replace('\r', '\r\n'))), 1),
    inputWait: () => 'strong',
    listening: () => true,
    lineModes: () => ({ canonical: true, echo: program.echoes }),
  }
  const terminal = createTerminal(program, { size: { rows: 24, cols: 80 }, clock })
  const params = new Map([['password', { value: secret, secret: true }]])
  const recording = recordCast(terminal, { file, nonce: 'n', recipe: RECIPE, params })
  const run = new Emitter()
  recording.follow(run)

  async function print(text) {
    const bytes = Buffer.from(text)
    for (let at = 0, read = 0; at < bytes.length; ) {
      const size = sizes[read++ % sizes.length]
      program.data(bytes.subarray(at, at + size))
      at += size
      await clock.advance(gapMs)
    }
  }

  for (const { shown, typed, echoed, delayMs, answered } of script) {
    await print('before ')
    program.echoes = echoed
    if (shown) await print(SHOWN[shown](secret))
    if (answered) run.emit('resuming', { answer: secret })
    for (const input of TYPED[typed]?.(secret) ?? []) {
      let done = false
      void terminal.input(input, { delayMs }).then(() => (done = true))
      await clock.advance(Infinity, () => done)
      await clock.advance(5)
    }
    await print(' after\r\n')
  }
  program.exit({ code: 0 })
  recording.close('completed')
  return readFileSync(file, 'utf8').trimEnd().split('\n').slice(1).map(JSON.parse)
}

test('no secret is in a recording, however it is printed, cut or typed', async () => {
  const file = join(scratch(), 'run.cast')
  const property = fc.asyncProperty(
    secrets,
    events,
    readSizes,
    fc.constantFrom(0, 10),
    async (secret, script, sizes, gapMs) => {
      const lines = await record(file, secret, script, sizes, gapMs)
      const textOf = (wanted) => lines.map(([, code, data]) => (code === wanted ? data : '')).join('')
      const leaked = (text) => [...text].filter((character) => LETTERS.includes(character)).join('')
      expect(leaked(textOf('i') + textOf('m'))).toBe('')
      const stretches = [...textOf('o').matchAll(/before (.*?) after/gs)]
      expect(stretches).toHaveLength(script.length)
      // Where output rests on what could be the start of a secret, up to three characters are let through.
      for (const [index, [, text]] of stretches.entries()) {
        const rests = gapMs > 0 && script[index].shown
        expect(leaked(text).length).toBeLessThanOrEqual(rests ? 3 * (rests === 'twice' ? 2 : 1) : 0)
      }
    },
  )
  await fc.assert(property, { seed: 6, numRuns: 300 })
})
