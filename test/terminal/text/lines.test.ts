import { expect, test } from 'vitest'
import { Lines } from '../../../src/terminal/lines.js'
import { Transcript } from '../../../src/terminal/transcript.js'
import { piecesOf } from './support.js'

test.each([
  ['printed in parts', 'x'.repeat(4000)],
  ['of wide characters', '日'.repeat(2000)],
  ['repainted while taller than the screen', `\x1b[49A\r\x1b[J> ${'x'.repeat(3998)}`],
])('a line that never ends, %s, stays short to look at and keeps its prompt', (_, part) => {
  const transcript = new Transcript()
  const lines = new Lines(transcript, { rows: 24, cols: 80 })
  for (let count = 0; count < 100; count++) {
    transcript.append(piecesOf(part))
    expect(lines.view().lines.join('').length).toBeLessThan(20_000)
  }
  const asked = transcript.end
  transcript.append(piecesOf('Go on? no\b\b'))
  expect(lines.view()).toMatchObject({ row: 0, prompt: expect.stringMatching(/[x日]Go on\? $/) })
  expect(lines.promptStart(asked)).toBe(asked)
})
