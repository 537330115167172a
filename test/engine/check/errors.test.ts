import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkRecipe } from '../../../src/engine/check/check.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { folderWith, parse } from '../recipe/support.js'

const findings = (steps) =>
  checkRecipe(parse(`steps: ${steps}`)).map(({ rule, isError }) => `${isError ? 'error' : 'warning'} ${rule}`)

test.each([
  ['[delay: 1s]', 'error no-effect'],
  ['[{ expect: a, delay: 1s }]', 'error no-effect'],
  ['[timeout: 1s]', 'error no-effect'],
  ['[{ send: a, secret: true }]', 'error no-effect'],
  ['[{ send: a, on_timeout: fail }]', 'warning no-effect'],
  ['[expect: "a\\ab"]', 'error never-wins'],
  ['[expect: "done\\r"]', 'error never-wins'],
  ['[expect: { regex: "\\b(ok|\\bfine)" }]', 'error never-wins'],
  ["[expect: { regex: 'ok\\x07' }]", 'error never-wins'],
  ['[{ id: a, expect: x }, { expect: { exit: 1 }, goto: a }]', 'error after-exit'],
  ['[{ id: a, cases: [expect: x, { expect: { exit: any }, steps: [say: again, goto: a] }] }]', 'error after-exit'],
  ['[expect: { signal: SIGINT }, send: x]', 'error after-exit'],
  ['[{ id: a, expect: x }]\nhandlers: [{ expect: { exit: 1 }, goto: a }]', 'error after-exit'],
  ["[expect: { regex: 'Hi (?<name>\\w+)!' }]", 'warning ascii-only'],
  ['[run: { spawn: [a], steps: [delay: 1s] }]', 'error no-effect'],
  ['[cases: [expect: { exit: any }, expect: { signal: SIGINT }]]', 'warning never-wins'],
])('%s: %s', (steps, finding) => expect(findings(steps)).toEqual([finding]))

test.each([
  '[{ send: a, delay: 1s, timeout: 1s }, { timeout: 1s, steps: [expect: a] }, sleep: 1s]',
  '[expect: { regex: "a\\r?\\n\\tb(\\r|\\n)" }]',
  '[{ expect: { exit: 1 }, goto: a }, { id: a, say: over }]',
  '[expect: { exit: 0 }, expect: { text: bye, in: screen }]',
  '[cases: [expect: x, { expect: { exit: 0 }, done: true }], expect: y]',
  "[expect: { regex: '\\w+ (?<name>[\\pL\\pM\\pN_]+)!' }]",
  '[cases: [expect: { exit: 0 }, expect: { signal: SIGINT }]]',
  '[{ run: { spawn: [a], steps: [] }, on_fail: { goto: b }, done: true }, { id: b, say: "${{ failure }}" }]',
  '[{ for_each: ports, run: { spawn: [sh, -c, "nc ${{ item }}"], steps: [] } }]\nparams: { ports: { type: list, pattern: "[0-9]+" } }',
])('%s is clean', (steps) => expect(findings(steps)).toEqual([]))

test("an editor's line that leads nowhere gets one that works", () => {
  const checkWith = (path) => {
    const cwd = folderWith({ '.dsh/recipes/a.yaml': `# yaml-language-server: $schema=${path}\r\nsteps: []` })
    return checkRecipe(loadRecipe('project/a', { cwd }))
  }
  const [{ message }] = checkWith('node_modules/dsh-expect/schema/recipe.schema.json')
  const offered = message.split('$schema=')[1]
  expect([existsSync(offered), checkWith(offered)]).toEqual([true, []])
})

test('`replace` needs `editor: true`, and a map or a list of pairs', () => {
  const source = 'spawn: [git, commit]\nsteps: [replace: [{ old: a, new: b }]]\n'
  expect(checkRecipe(parse(source))).toMatchObject([
    { isError: true, message: expect.stringContaining('editor: true') },
  ])
  expect(checkRecipe(parse(`${source}editor: true`))).toEqual([])
  expect(() => parse('steps: [replace: text]')).toThrow('{ old, new }')
  expect(() => parse('steps: [replace: [{ old: a }]]')).toThrow('new')
})
