import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { standInFor } from '../../../src/engine/cast/stand-in.js'
import { parseRecipe } from '../../../src/engine/recipe/load.js'
import { runRecipe } from '../../../src/library/run-recipe.js'
import { needs } from '../../support/programs.js'
import { scratch } from '../../support/scratch.js'
import { record } from './record-and-replay.js'

const bash = (script, rest) => `spawn: [bash, -c, ${JSON.stringify(script)}]\n${rest}`
const out = (cwd) => readFileSync(join(cwd, 'out'), 'utf8').trim()
const DIFFERS = expect.stringContaining('What the recipe types differs')

describe.runIf(needs('bash'))('a recording', () => {
  test.each([
    [
      '`select` and `in: question`',
      'PS3="Size: "; select a in small large; do break; done',
      'steps: [{ expect: { text: Size, in: question }, select: large }]',
      ['large', 'small'],
    ],
    ['`answer`', 'read -e -i tea -p "Drink: " a', 'steps: [{ answer: milk }]', ['milk', 'wine']],
    ['a one-key `answer`', 'read -n1 -p "Sure? [y/n] " a', 'steps: [{ answer: "no" }]', ['"no"', '"yes"']],
    ['`sleep`', 'read -p "Name: " a', 'steps: [{ expect: Name, sleep: 100ms, send: kim }]', ['kim', 'lee']],
    [
      '`encoding`',
      String.raw`printf '\xd3\xc3\xbb\xa7: '; read a`,
      'encoding: gbk\nsteps: [{ expect: 用户, send: 张三 }]',
      ['张三', '李四'],
    ],
    ['`enter`', 'stty -icrnl; read -p "Name: " a', 'enter: crlf\nsteps: [{ expect: Name, send: kim }]', ['crlf', 'lf']],
    [
      '`newline`',
      String.raw`printf 'one\rtwo\rName: '; read a`,
      String.raw`newline: cr
steps: [{ expect: { regex: '^one\n(?<word>\w+)\nName' }, send: "${'$'}{{ word }}" }]`,
      ['send: "', 'send: "x'],
    ],
    [
      '`echo: keep`',
      'read -p "Name: " a; read -p "Town: " b',
      'echo: keep\nsteps: [{ expect: Name, send: kim }, { expect: kim }, { expect: Town, send: Oslo }]',
      ['echo: keep', ''],
    ],
  ])('of a run with %s replays, and tells a change', async (_, script, rest, edit) => {
    const { replay } = await record(bash(script, rest))
    expect(await replay()).toBeUndefined()
    expect(await replay(bash(script, rest.replace(...edit)))).toEqual(DIFFERS)
  })

  // The code is printed in two reads, and in two colours.
  const SHOWS_CODE = String.raw`printf 'Your code is 93'; sleep 0.05; printf '\033[1m8271.\n'
    read -sp "Code: " a; echo "Took $a"; echo $a > out`
  const TYPES_CODE = '  - { expect: "Code:", send: "${{ code }}" }\n'

  test.each([
    ['a group', String.raw`  - { expect: { regex: 'is (?<code>\d{6})\.' }, secret: true }`, 'is 000000'],
    ['`capture`', '  - expect: "is "\n  - { expect: ".", capture: code, secret: true }', 'is ***'],
  ])('holds no secret that %s captured, and replays', async (_, steps, shown) => {
    const { cwd, text, replay } = await record(bash(SHOWS_CODE, `steps:\n${steps}\n${TYPES_CODE}`))
    expect(out(cwd)).toBe('938271')
    expect(text).not.toMatch(/is 93|8271\.|938271["\\]/)
    expect(text).toContain(shown)
    expect(await replay()).toBeUndefined()
  })

  test.each([
    ['types', '  - { expect: "Code:", yield: { message: Which, secret: true } }\n'],
    ['keeps', `  - yield: { message: Which, secret: true, into: code }\n${TYPES_CODE}`],
  ])('holds no answer that a secret `yield` %s, and replays', async (_, steps) => {
    const onPause = () => ({ answer: '938271' })
    const { cwd, text, replay } = await record(bash(SHOWS_CODE, `steps:\n${steps}`), { onPause })
    expect(out(cwd)).toBe('938271')
    expect(text).not.toMatch(/is 93|8271\.|938271["\\]/)
    expect(await replay()).toBeUndefined()
  })

  test('repeats the choice that was made at a pause', async () => {
    const script = 'PS3="Size: "; select a in small large; do break; done; read -p "Name: " b; echo $a $b > out'
    const onPause = () => ({ select: 'large' })
    const { cwd, replay } = await record(bash(script, 'steps: [{ expect: Name, send: kim }]'), { onPause })
    expect([out(cwd), await replay()]).toEqual(['large kim', undefined])
  })
})

test('a recipe with `run` is not recorded', async () => {
  const recipe = { steps: [{ run: { spawn: ['true'], steps: [{ expect: { exit: 0 } }] } }] }
  await expect(runRecipe(recipe, { cwd: scratch(), cast: 'run.cast' })).rejects.toThrow('starts others with `run`')
})

test.each([
  [String.raw`(?<code>\d{3}-\d{3})`, '938-271', '000-000'],
  [String.raw`user (?<user>[a-z]+), token (?<token>ghp_\w+)\b`, 'ghp_Zq81', 'ghp_xxxxxxxx'],
  ['key: (?<key>(?:[A-F2-7]{4} ?){2,})$', 'AB27 FF33', '2222 2222 '],
  [String.raw`(?<word>\S{4,5})`, 'horse', '*****'],
  [String.raw`(?<pin>\d+)`, 'captured otherwise', '***'],
])('the stand-in for what %s captured tells nothing of it', (regex, secret, standIn) => {
  const recipe = parseRecipe(JSON.stringify({ steps: [{ expect: { regex }, secret: true }] }), 'recipe.yaml')
  expect(standInFor(secret, recipe)).toBe(standIn)
})
