import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { answerAll } from '../../src/dialogue/answers/answer-all.js'
import { findOption } from '../../src/dialogue/labels.js'
import { scripted } from '../channel/support.js'
import { useTools } from '../tools/support.js'
import { blocksOf, pageOf } from './examples.js'

const page = pageOf('answers.md')
const blocks = blocksOf(page)

test.each(blocks.filter(({ language }) => language === 'text'))(
  'example %# is what the model reads',
  async ({ text }) => {
    const { call, folder } = useTools()
    writeFileSync(join(folder, blocks[0].file), blocks[0].text)
    const exchanges = []
    for (const [line, name, args] of text.matchAll(/^> (\w+) (.*)$/gm)) {
      exchanges.push(`${line}\n${(await call(name, JSON.parse(args))).text}\n`)
    }
    expect(exchanges.join('\n').replace(/ +$/gm, '')).toBe(text)
  },
)

const rowsUnder = (heading) =>
  page
    .split(`## ${heading}`)[1]
    .split('##')[0]
    .match(/^\| `.*/gm)
    .map((row) => row.split('|').map((cell) => cell.trim().replaceAll('`', '')))

test.each(rowsUnder('Which entry'))('%s%s at %s with %s is %s', async (_, question, asked, answer, fate) => {
  const { channel, finish } = scripted((program) => program.ask(`${asked} `))
  const { end } = await finish(answerAll(channel, [{ question, answer }]))
  expect({ exit: 'used', question: 'passed over', refused: 'refused' }[end]).toBe(fate)
})

test('labels pick what the table says', () => {
  const rows = page
    .split('## Labels')[1]
    .split('##')[0]
    .match(/^\| `.*/gm)
  expect(rows.length).toBeGreaterThan(5)
  for (const row of rows) {
    const [, options, [label], picked] = row.split('|').map((cell) => cell.split('`').filter((_, at) => at % 2))
    const found = findOption(options, label)
    expect(found.length === 1 ? [options[found[0]]] : []).toEqual(picked)
  }
})
