import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { addEntries } from '../../../src/engine/draft/splice.js'

const SOURCES = {
  'comments everywhere':
    '# top\nsteps:   # why\n  - cases:\n      - send: 007   # kept\n\n  # next\n  - done: yes\n# end\n',
  'lists that are not indented': 'steps:\n- cases:\n  - send: a\n- done: true\n',
  'no newline at the end': 'steps:\n  - cases:\n    - send: a',
  'a BOM and CRLF': '\ufeffsteps:\r\n  - cases:\r\n      - send: a\r\n',
  'document markers': '---\nsteps:\n  - cases:\n      - send: a\n...\n',
  'a block scalar last': 'steps:\n  - cases:\n      - send: |\n          one\n\n          two\n',
  'a block scalar that keeps its blank lines':
    'steps:\n  - cases:\n      - send: |+\n          one\n\n  - done: true\n',
  anchors: 'steps: &all\n  - &first\n    cases: &some\n      - &one { send: a }\n      - *one\n',
  'flow style over several lines': 'steps:\n  - cases: [\n      { send: a }, # one\n    ]\n',
  JSON: '{\n  "steps": [{ "cases": [{ "send": "a" }] }],\n  "params": {}\n}\n',
}

function isSubsequence(part, whole) {
  let at = 0
  for (const character of whole) if (character === part[at]) at++
  return at === part.length
}

test.each(Object.entries(SOURCES))('entries are added to %s, and nothing else changes', (name, source) => {
  const added = { expect: { text: 'Sure? #1:', in: 'prompt' }, steps: [{ send: '${{ sure }}' }] }
  const params = { sure: { default: 'no' } }
  let text = addEntries(source, ['steps', 0, 'cases'], [added])
  text = addEntries(addEntries(text, ['handlers'], [added]), ['params'], params)

  const read = (yaml) => (name === 'JSON' ? JSON.parse(yaml) : parse(yaml))
  const wanted = { ...read(source), handlers: [added], params }
  wanted.steps[0].cases.push(added)
  expect(read(text)).toEqual(wanted)
  expect(isSubsequence(source, text)).toBe(true)
  expect(/(?<!\r)\n/.test(text)).toBe(!source.includes('\r'))
})

test('a comment stays with the step that it introduces', () => {
  expect(addEntries(SOURCES['comments everywhere'], ['steps', 0, 'cases'], [{ send: 'b' }])).toContain(
    '      - send: 007   # kept\n      - send: b\n\n  # next\n  - done: yes\n',
  )
})

test('a list that is only an alias is refused', () => {
  expect(() => addEntries('steps: &all [{ send: a }]\nhandlers: *all\n', ['handlers'], [{}])).toThrow(
    'Cannot add to `handlers`: it is not written out as a list or a map.',
  )
})
