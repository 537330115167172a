import { describe, expect, test } from 'vitest'
import { checkRecipe } from '../../../src/engine/check/check.js'
import { bundledFolder, recipesIn } from '../../../src/engine/recipe/find.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { folderWith, parse } from '../recipe/support.js'

const warningsOf = (...lines) => checkRecipe(parse(lines.join('\n')))
const rulesOf = (recipe) => checkRecipe(parse(recipe)).map(({ rule }) => rule)
const regex = (source, options) => ({ regex: source, ...options })

test.each(recipesIn(bundledFolder))('the bundled %s is clean', (name) => {
  expect(checkRecipe(loadRecipe(`${bundledFolder.directory}/${name}.yaml`))).toEqual([])
})

test('warnings come in the order of the file, each with its place and cure', () => {
  const warnings = warningsOf(
    'params: { spare: , file: }',
    'spawn: [bash]',
    'steps:',
    "  - expect: { regex: 'id (?<id>\\d+)' }",
    '  - send: cat ${{ file }}',
    '    done: true',
    '  - id: late',
  )
  expect(warnings.map(({ place, message }) => `${place.line}:${place.column} ${message}`)).toEqual([
    '1:11 Parameter "spare" is never used.',
    '4:5 /id (?<id>\\d+)/ could grow at its end, so it may match before the rest arrives. End it with what follows, such as \\n or \\s.',
    '5:5 "file" goes unquoted into a shell, which would run what it holds. Write ${{ file | shell }}.',
    '7:5 Step late is unreachable: what comes before it never goes on, and no `goto` leads here.',
  ])
})

describe('unreachable steps', () => {
  test.each([
    ['[done: true, id: a, id: b]', ['a']],
    ['[fail: no, id: a]', ['a']],
    ['[goto: b, id: a, id: b]', ['a']],
    ['[{ expect: x, again: true }, id: a]', ['a']],
    ['[cases: [{ expect: x, fail: no }, { expect: y, done: true }], id: a]', ['a']],
    ['[steps: [done: true, id: a], id: b]', ['a', 'b']],
    ['[done: true, { id: a, goto: b }, { id: b, goto: a }]', ['a']],
    ['[{ if: nonce, done: true }, id: a]', []],
    ['[cases: [{ expect: x, again: true }, expect: y], id: a]', []],
    ['[{ expect: x, again: true, on_timeout: continue }, id: a]', []],
    ['[{ expect: x, again: true, max: 3, on_max: continue }, id: a]', []],
    ['[{ expect: x, done: true, on_timeout: { goto: a } }, id: a]', []],
    ['[goto: b, { id: a, done: true }, { id: b, goto: a }]', []],
    ['[goto: in, steps: [id: in], id: a]', ['steps.2']],
    ['[cases: [{ expect: x, again: true, max: 3, on_max: continue }], id: a]', []],
    ['[done: true, id: a]\nhandlers: [{ expect: x, goto: a }]', []],
  ])('%s', (steps, ids) => {
    expect(warningsOf(`steps: ${steps}`).map(({ message }) => /^Step (\S+) is unreachable/.exec(message)?.[1])).toEqual(
      ids,
    )
  })

  test('a guard that no choice satisfies', () => {
    const [{ message }] = warningsOf('params: { env: { choices: [staging, live] } }', 'steps: [if: { env: stagin }]')
    expect(message).toBe('This never runs: "env" cannot be "stagin". Did you mean "staging"?')
    const byRegex = (regex) =>
      warningsOf('params: { env: { choices: [staging, live] } }', `steps: [if: { env: { regex: ${regex} } }]`)
    expect(byRegex('^prod')[0].message).toBe('This never runs: no choice of "env" matches /^prod/.')
    expect(byRegex('^stag')).toEqual([])
  })
})

describe('unused parameters', () => {
  const slot = '${{ p }}'
  const inStep = [
    ...['expect', 'timeout', 'say', 'hint', 'yield', 'type', 'paste', 'send', 'keys', 'delay', 'fail', 'max'].map(
      (key) => ({ [key]: slot }),
    ),
    ...['if', 'unless', 'for_each'].map((key) => ({ [key]: 'p' })),
    { expect: { idle: slot } },
    { yield: { message: 'm', choices: [slot] } },
    { call: 'repl-run', with: { commands: [slot], prompt: '>' } },
  ]
  test.each([
    ...inStep.map((step) => ({ steps: [step] })),
    ...['spawn', 'workdir', 'timeout', 'deadline'].map((key) => ({ [key]: slot })),
    { spawn: ['a', { if: 'p', args: ['b'] }] },
    { spawn: ['a', { args: [slot] }] },
    { env: { P: slot } },
    { handlers: [{ expect: slot }] },
    { use: [{ pack: 'sudo', with: { password: slot } }] },
  ])('%j uses p, and not q', (part) => {
    const warnings = checkRecipe(parse({ params: { p: {}, q: {} }, steps: [], ...part }))
    expect(warnings.filter(({ rule }) => rule === 'unused').map(({ message }) => message)).toEqual([
      'Parameter "q" is never used.',
    ])
  })
})

describe('a pattern by itself', () => {
  test.each([
    [regex('a*'), 'empty-match'],
    [regex('yes|'), 'empty-match'],
    [regex('(done)?', { in: 'prompt' }), 'empty-match'],
    [regex('id (?<id>\\d+)'), 'open-ended'],
    [regex('id \\d+$'), 'open-ended'],
    [regex('id \\d+\\b'), 'open-ended'],
    [regex('id \\d{2,4}'), 'open-ended'],
    [regex('a\\n|error: .*'), 'open-ended'],
    [regex('id (?<id>\\d+)\\n?'), 'open-ended'],
    [regex('id (?<id>.+?)$'), 'open-ended'],
    ['done\r\n', 'never-wins'],
    ['\x1b[32mok', 'never-wins'],
    [regex('done\\r\\n'), 'never-wins'],
    [regex('\\x1b\\[32mok'), 'never-wins'],
    [{ text: 'a\nb', in: 'prompt' }, 'never-wins'],
    [regex('a\\nb', { in: 'prompt' }), 'never-wins'],
  ])('%j is %s', (pattern, rule) => {
    expect(rulesOf({ steps: [{ expect: pattern }] })).toEqual([rule])
  })

  test.each([
    regex('id (?<id>\\d+)\\n'),
    regex('id (?<id>\\d{4})'),
    regex('id (?<id>\\d+)', { in: 'prompt' }),
    regex('Password:\\s*'),
    regex('done\\r?\\n'),
    regex('done[\\r\\n]'),
    regex('a(\\r|\\n)'),
    regex('a \\+'),
    'a*',
  ])('%j is fine', (pattern) => {
    expect(rulesOf({ steps: [{ expect: pattern }] })).toEqual([])
  })
})

describe('patterns of one wait', () => {
  const rulesOfCases = (patterns) => rulesOf({ steps: [{ cases: patterns.map((pattern) => ({ expect: pattern })) }] })
  test.each([
    ['a', 'a', ['never-wins']],
    ['Pass', 'Password:', ['never-wins']],
    [{ text: 'pass', ignore_case: true }, 'Password:', ['never-wins']],
    [regex('\\w+:'), 'Name:', ['never-wins']],
    ['error', regex('error (?<code>\\d+)\\n'), ['never-wins']],
    [{ exit: 'any' }, { exit: 0 }, ['never-wins']],
    [{ exit: [0, 1] }, { exit: 1 }, ['never-wins']],
    [{ idle: '2s' }, { idle: '1s' }, ['never-wins']],
    ['Password:', 'Pass', ['overlap']],
    ['not found here', 'found', ['overlap']],
    ['not found', 'found', []],
    ['Password:', { text: 'Password:', ignore_case: true }, []],
    ['Name:', { text: 'Name:', in: 'screen' }, []],
    [regex('^Name'), 'Name:', []],
    [{ exit: 0 }, { exit: 'any' }, []],
    ['yes', 'no', []],
  ])('%j, then %j: %j', (first, second, rules) => {
    expect(rulesOfCases([first, second])).toEqual(rules)
  })

  test('a guarded case hides no other, and a step may override a handler', () => {
    expect(rulesOf({ steps: [{ cases: [{ if: 'nonce', expect: 'a' }, { expect: 'a' }] }] })).toEqual([])
    expect(rulesOf({ handlers: [{ expect: 'a' }], steps: [{ expect: 'a' }] })).toEqual([])
  })

  test("a pack's handler is named with its file", () => {
    const cwd = folderWith({
      'pack.yaml': 'handlers: [expect: error]',
      'main.yaml': 'use: [pack.yaml]\nsteps: [expect: 0 errors]',
    })
    const [{ message }] = checkRecipe(loadRecipe('main.yaml', { cwd }))
    expect(message).toContain(`"0 errors" overlaps "error" on line 1 of ${cwd}/pack.yaml`)
  })
})

describe('values in a shell', () => {
  const rulesWith = (part, param = {}) => rulesOf({ params: { p: param }, steps: [], ...part })
  const typed = { spawn: ['bash'], steps: [{ send: 'ls ${{ p }}' }] }
  test.each([
    typed,
    { spawn: ['sh', '-c', 'ls ${{ p }}'] },
    { spawn: ['sudo', '/bin/bash', '-lc', 'ls "${{ p }}"'] },
    { spawn: ['ssh', 'host', 'ls ${{ p }}'] },
    { spawn: 'ssh host "ls ${{ p }}"' },
    { spawn: ['ssh', 'host'], steps: [{ paste: 'ls ${{ p | json }}' }] },
    { steps: [{ expect: '$ ', send: 'ls ${{ p }}' }] },
    { steps: [{ expect: '$ ' }, { send: 'ls ${{ p }}' }] },
    { spawn: ['bash'], steps: [{ for_each: 'p', send: 'ls ${{ item }}' }] },
  ])('%j is unquoted', (part) => {
    expect(rulesWith(part)).toEqual(['unquoted'])
  })

  test.each([
    { spawn: ['bash'], steps: [{ send: 'ls ${{ p | shell }} # ${{ nonce }}' }] },
    { spawn: ['bash'], steps: [{ send: '${{ p }}' }] },
    { spawn: ['bash'], steps: [{ expect: 'Name:', send: 'Dr ${{ p }}' }] },
    { spawn: ['bash'], steps: [{ expect: 'Name:' }, { send: 'Dr ${{ p }}' }] },
    { spawn: 'ls ${{ p }} "in ${{ p }}"' },
    { spawn: 'ssh host "ls ${{ p | shell }}"' },
    { spawn: ['sh', '-c', 'ls "$1"', 'sh', './${{ p }}'] },
    { spawn: ['python3'], steps: [{ send: 'print(${{ p | json }})' }] },
  ])('%j is fine', (part) => {
    expect(rulesWith(part)).toEqual([])
  })

  test('a value that cannot hold syntax is fine', () => {
    for (const param of [{ type: 'integer' }, { choices: ['a'] }, { pattern: '[\\w.]+' }])
      expect(rulesWith(typed, param)).toEqual([])
    expect(rulesWith(typed, { pattern: '.+' })).toEqual(['unquoted'])
  })
})
