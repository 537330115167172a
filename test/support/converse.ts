import { Channel } from '../../src/channel/channel.js'
import { answerAll } from '../../src/dialogue/answers/answer-all.js'
import { open } from './terminals.js'

/** Starts a program, and answers it from the entries. `report` says what happened, for a failed assertion. */
export async function converse(argv, entries, options) {
  const { terminal, cwd } = open(argv, options)
  const channel = new Channel(terminal)
  const questions = []
  channel.position.tracker.on('answer', ({ shown }) => questions.push({ text: shown.question, answer: shown.answer }))
  const result = await answerAll(channel, entries, { timeoutMs: 180_000 })
  const report = `${JSON.stringify({ ...result, questions }, null, 1)}\n${terminal.screen().text}`
  return { ...result, questions, report, channel, terminal, cwd }
}
