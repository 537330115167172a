import { expect, test } from 'vitest'
import { renderAnswersGiven } from '../../src/tools/results/answers-given.js'

const given = (...pairs) => pairs.map(([question, answer]) => ({ question, answer }))

test('a question is left out only where the answer just before was also for it', () => {
  const answers = given(['What now', 'filter'], ['Pattern:', '*.log'], ['What now', 'clean'], ['What now', 'quit'])
  expect(renderAnswersGiven(answers, 'Pattern: *.log')).toBe('What now → filter\nWhat now → clean\n→ quit')
})
