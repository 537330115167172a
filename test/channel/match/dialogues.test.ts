import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Asker, LINE_QUESTIONS, playAt, YES_NO_QUESTIONS } from './dialogues.js'

const LABELS = ['Project name', 'Install docs', 'Delete the old data', 'Owner', 'Region']
const LOGS = ['', '', '%LINK: port 2 is up', 'fetched 3 packages']

const question = fc.record({
  kind: fc.oneof(
    fc.record({
      look: fc.constantFrom(...Object.keys(LINE_QUESTIONS)),
      answer: fc.constantFrom('shop', '7', 'eu west 2', 'no'),
    }),
    fc.record({ look: fc.constantFrom(...Object.keys(YES_NO_QUESTIONS)), answer: fc.constantFrom('y', 'n') }),
  ),
  refusedOnce: fc.constantFrom(false, false, false, true),
  logInside: fc.constantFrom(...LOGS),
  logAfter: fc.constantFrom(...LOGS),
  workMs: fc.constantFrom(0, 0, 20, 300, 2000),
})

const dialogue = fc.record({
  questions: fc.array(question, { minLength: 2, maxLength: LABELS.length }),
  gap: fc.constantFrom(0, 1, 10),
  place: fc.constantFrom('strong', 'weak', 'unknown', 1, 40),
  form: fc.constantFrom('steps', 'table', 'handlers'),
})

/** Each asking in turn, with the answer that belongs to it. A question that is refused is asked twice. */
function turnsOf(questions) {
  return questions.flatMap(({ kind, refusedOnce, ...rest }, index) => {
    const turn = { ...kind, ...rest, label: LABELS[index] }
    return refusedOnce && kind.look in LINE_QUESTIONS
      ? [{ ...turn, answer: 'bad', logAfter: 'That will not do.' }, turn]
      : turn
  })
}

function recipeOf(turns, form) {
  if (form === 'steps') return { steps: turns.map(({ label, answer }) => ({ expect: label, send: answer })) }
  const table = {}
  for (const { label, answer } of turns) table[label] = label in table ? [table[label], answer] : answer
  const each = { for_each: 'table', expect: '${{ item.key }}', send: '${{ item.value }}' }
  const params = { table: { default: table } }
  const end = { expect: { exit: 0 } }
  return form === 'table'
    ? { params, steps: [{ cases: [{ ...each, again: true }, end] }] }
    : { params, handlers: [each], steps: [end] }
}

async function converse({ questions, gap, place, form }) {
  const turns = turnsOf(questions)
  const got = []
  const script = async (program) => {
    const asker = new Asker(program, gap)
    for (const { look, label, logInside, logAfter, workMs } of turns) {
      got.push(await (LINE_QUESTIONS[look] ?? YES_NO_QUESTIONS[look])(asker, label, logInside))
      if (logAfter) await asker.draw(`${logAfter}\n`)
      if (workMs) await program.sleep(workMs)
    }
    await program.sleep(1000)
  }
  const { result, program } = await playAt(place, recipeOf(turns, form), script)
  return { result, got, wanted: turns.map(({ answer }) => answer), received: program.received }
}

test('every question gets its own answer exactly once, or the run stops', async () => {
  const runs = 100
  let completed = 0
  const property = fc.asyncProperty(dialogue, async (each) => {
    const { result, got, wanted, received } = await converse(each)
    const isDone = result.status === 'completed'
    expect(got, JSON.stringify(received)).toEqual(isDone ? wanted : wanted.slice(0, got.length))
    if (isDone) expect(received.replaceAll('\r', '')).toBe(wanted.join(''))
    if (isDone) completed++
  })
  await fc.assert(property, { seed: 11, numRuns: runs })
  expect(completed).toBeGreaterThan(0.95 * runs)
})
