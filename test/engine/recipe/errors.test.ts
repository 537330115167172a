import { describe, expect, test } from 'vitest'
import { parse, refusalOf } from './support.js'

const step = (...lines) => `steps:\n  - ${lines.join('\n    ')}\n`
const refuses = (source, place, ...phrases) => {
  const message = refusalOf(() => parse(source))
  expect(message.split(': ')[0], message).toBe(`r.yaml:${place}`)
  for (const phrase of phrases) expect(message).toContain(phrase)
}

describe('YAML mistakes say how to mend them', () => {
  test.each([
    ['steps:\n\t- expect: a\n', '2:1', 'Indent with spaces'],
    ['steps:\n  - expect: a\n\tsend: b\n', '3:1', 'Indent with spaces'],
    ['steps:\n  - expect: a\n  \tsend: b\n', '3:1', 'Indent with spaces'],
    [step('expect: [y/N]'), '2:13', 'put the value in quotes, as in "[y/N]"'],
    [step('send: [y/N]'), '2:11', 'put the value in quotes, as in "[y/N]"'],
    [step('expect: [sudo] password'), '2:20', 'put the value in quotes, as in "[y/N]"'],
    [step('{ expect: Go on? [y/N], send: y }'), '2:22', 'put the value in quotes, as in "[y/N]"'],
    [step('{ expect: a, send: ${{ x }} }'), '2:25', 'Put the value in quotes, as in "${{ name }}"'],
    ['spawn: [a, ${{ x }}]\nsteps: []', '1:13', 'Put the value in quotes, as in "${{ name }}"'],
    ['spawn: [\n  a,\n  ${{ x }}\n]\nsteps: []', '3:4', 'Put the value in quotes, as in "${{ name }}"'],
    [step('send: {{ x }}'), '2:12', 'To insert a value, write "${{ name }}"'],
    [step('expect: Password:', 'send: a'), '2:13', 'as in "Password:"'],
    [step('expect: Name: ${{ x }}'), '2:13', 'as in "Password:"'],
    [step('expect: { regex: "\\d+" }'), '2:23', 'Use single quotes'],
    [step('expect: >>> '), '2:14', 'Put text that starts with a symbol in quotes'],
    [step('expect: > '), '2:13', 'Put a prompt such as "# " or "> " in quotes'],
    [step('expect: # '), '2:13', 'Put a prompt such as "# " or "> " in quotes'],
    [step('send: #1'), '2:11', 'Write "" for empty text'],
    [step('send: !ls'), '2:14', 'YAML reads ! as a tag'],
    [step('send: *.txt'), '2:11', 'Put text that starts with a symbol in quotes'],
    [
      step('expect: a', 'send: b', 'expect: c'),
      '4:5',
      'The key "expect" is already on line 2. A new step starts with "- "',
    ],
    ['steps:\n\u00a0\u00a0- expect: a\n', '1:7', 'no-break or wide space'],
    ['name:\u00a0a\nsteps: []', '1:1', 'no-break or wide space'],
    [step('expect:\u3000a'), '2:5', 'no-break or wide space'],
    [step('expect：a'), '2:5', 'full-width colon'],
    [step('expect:a', 'send: b'), '2:5', 'Put a space after the colon'],
    [step('{ expect: a, send:b }'), '2:18', 'Put a space after the colon'],
    [step('{ say: Hello, world }'), '2:19', 'a comma ends the value before it'],
    ['```yaml\nsteps: []\n```\n', '1:1', 'Markdown code fence'],
    ['// mine\n{\n  "steps": []\n}', '1:1', 'A comment starts with #'],
    ['steps: []\n---\nsteps: []\n', '3:1', 'a second YAML document'],
    ['x-a: &a [*a]\nsteps: []', '1:10', 'No complete anchor "&a"'],
  ])('%j', refuses)
})

describe('schema errors give what was expected and what was found', () => {
  test.each([
    ['', '1:1', 'Expected a recipe (a map with `steps`), found nothing.'],
    ['- expect: a', '1:1', 'found a list.'],
    ['name: a', '1:1', 'Expected the key "steps" in this map.'],
    ['version: 2\nfuture: 1', '1:10', 'format version 2, and this dsh-expect reads version 1'],
    ['steps:\n  expect: a', '2:3', 'Expected a list of steps in `steps`, found a map. Start each item with "- "'],
    [step('expcet: a'), '2:5', 'Unknown key "expcet". Did you mean "expect"?'],
    [step('onTimeout: fail'), '2:5', 'Did you mean "on_timeout"?'],
    [step('expect: { regexp: a }'), '2:15', 'Did you mean "regex"?'],
    [
      step('expect: { text: a, where: screen }'),
      '2:24',
      'Expected one of: text, regex, ignore_case, in, except, gone, exit, idle, signal.',
    ],
    [
      step('expect: { text: a, in: screeen }'),
      '2:28',
      'Expected one of stream, prompt, question, screen, selection in `in`, found "screeen". Did you mean "screen"?',
    ],
    [step('patient: maybe'), '2:14', 'Expected true or false in `patient`, found "maybe".'],
    [step('on_timeout: retry'), '2:17', 'Expected yield, fail, continue or { goto: id }'],
    [step('if: ${{ x }}'), '2:9', 'Leave out the ${{ }}.'],
    [step('expect: { exit: ok }'), '2:21', 'Expected an exit code, a list of codes, or any'],
    ['params: { 1st: {} }\nsteps: []', '1:11', 'Expected a name'],
    ['rows: 0\nsteps: []', '1:7', 'from 2 to 1000'],
  ])('%j', refuses)

  test('several are reported at once, in the order of the file', () => {
    expect(refusalOf(() => parse('finish: later\nstep: []')).split('\n')).toEqual([
      'r.yaml:1:9: Expected one of exit, keep, close in `finish`, found "later".',
      'r.yaml:2:1: Unknown key "step". Did you mean "steps"?',
    ])
  })
})

describe('what could not run is refused when it loads', () => {
  const list = 'params: { items: { type: list } }\n'
  test.each([
    [step('id: start', 'goto: strat'), '2:5', 'no step has that id. Did you mean "start"?'],
    [step('expect: a', 'on_timeout: { goto: nowhere }'), '2:5', '`goto` names "nowhere"'],
    [
      `${list}steps:\n- goto: in\n- for_each: items\n  steps: [id: in]`,
      '3:3',
      'cannot enter the `for_each` loop on line 4',
    ],
    ['handlers: [{ expect: a, steps: [id: in] }]\nsteps: [goto: in]', '2:9', 'cannot enter the handler on line 1'],
    [step('cases: [{ id: c, expect: a }]', 'goto: c'), '2:5', 'which is a case'],
    ['steps:\n- id: a\n- id: a', '3:3', 'The id "a" is already used on line 2.'],
    [step('cases: [send: a]'), '2:13', 'A case needs `expect`'],
    ['handlers: [send: a]', '1:12', 'A handler needs `expect`'],
    [step('cases: []'), '2:12', 'at least one case'],
    [step('send: a', 'again: true'), '2:5', '`again` returns to a wait'],
    [step('expect: a', 'cases: [expect: b]'), '3:5', '`expect` and `cases` cannot be used together'],
    [step('fail: a', 'done: true'), '3:5', '`fail` and `done` cannot be used together'],
    [step('with: {}'), '2:5', '`with` needs `call`'],
    [step('expect: { text: a, exit: 0 }'), '2:24', '`text` and `exit` cannot be used together'],
    [step('expect: { text: a, gone: true }'), '2:24', '`gone` needs `in: screen`'],
    [step('expect: { regex: "(a" }'), '2:22', 'regular expression'],
    [step('expect: { regex: "a(?=b)" }'), '2:22', 'lookahead'],
    [step('expect: ${{ nonce | regex }}'), '2:13', 'belongs in { regex: ... }'],
    [step('keys: [Down, Entre]'), '2:18', 'Entre'],
    [step('signal: SIGNOPE'), '2:13', 'SIGNOPE'],
    [step('timeout: 5 minutes'), '2:14', 'Expected a duration such as 500ms, 30s, 2m, 1h or none, found "5 minutes".'],
    [step('max: -1'), '2:10', 'Expected a whole number'],
    [`${list}${step('send: ${{ itmes }}')}`, '3:11', 'Unknown name "itmes". Did you mean "items"?'],
    [`${list}steps:\n- for_each: items\n  as: one\n- send: \${{ one }}`, '5:9', 'Unknown name "one"'],
    [`${list}${step('for_each: items', 'send: ${{ item.name }}')}`, '4:11', 'has item.key and item.value'],
    [step('unless: missing'), '2:13', 'Unknown name "missing"'],
    ['spawn: [a, "${{ later }}"]\nsteps: [{ expect: a, capture: later }]', '1:12', 'Unknown name "later"'],
    ['params: { p: { secret: true } }\nspawn: a ${{ p }}\nsteps: []', '2:8', '"p" is a secret'],
    ['params: { p: }\nspawn: a `b ${{ p }}`\nsteps: []', '2:8', 'inside backticks'],
    ['params: { p: { type: integer, default: a } }\nsteps: []', '1:40', 'expected an integer, found "a"'],
    ['params: { nonce: }\nsteps: []', '1:11', 'is built in'],
  ])('%j', refuses)

  test('a name may come from a capture, a group or an answer anywhere in the recipe', () => {
    const steps = [
      { say: '${{ a }} ${{ b }} ${{ c }} ${{ nonce }}' },
      { expect: { regex: '(?<a>.)' }, capture: 'b', yield: { message: 'm', into: 'c' } },
    ]
    expect(parse({ steps }).steps).toHaveLength(2)
  })
})
