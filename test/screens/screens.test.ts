import { expect, test } from 'vitest'
import { judge, lettersOf } from './judge.js'
import { KNOWN_FAULTS } from './known-faults.js'
import { readRecording, recordingNames } from './recording.js'
import { replay } from './replay.js'

test.each(recordingNames())('%s', async (name) => {
  const { expected, ...recording } = readRecording(name)
  const { terminal, question } = await replay(recording)
  const screen = terminal.grid().rows.map(({ text }) => text)

  expect(expected, 'the recording needs a label').not.toBe('unlabelled')
  for (const quoted of [expected.text ?? [], expected.options ?? [], expected.buttons ?? []].flat()) {
    expect(lettersOf(screen.join('')), 'the label quotes the screen').toContain(lettersOf(quoted))
  }

  const { verdict, why } = judge(expected, question, screen)
  expect(verdict, `${why ?? 'take it out of known-faults.ts'}; see npm run screens -- show ${name}`).toBe(
    KNOWN_FAULTS[name] ?? 'right',
  )
})

test('each known fault is that of a recording', () => {
  expect(recordingNames()).toEqual(expect.arrayContaining(Object.keys(KNOWN_FAULTS)))
})
