import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parse as parseYaml } from 'yaml'
import schema from '../../../schema/recipe.schema.json' with { type: 'json' }
import { listRecipes } from '../../../src/engine/recipe/catalogue.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { UsageError } from '../../../src/terminal/errors.js'
import { folderWith, parse, refusalOf } from './support.js'

const SAMPLE = `name: greet
params:
  who: { default: 世界 }
spawn: [greet, "\${{ who }}"]
steps:
  - id: ask
    cases:
      - expect: { regex: 'Name (?<n>\\d+):', ignore_case: yes, in: prompt }
        send: |-
          one
          two
        again: true
      - expect: { exit: [0, 2] }
    on_timeout: { goto: ask }
`

/** A recipe without the places and the file's text, which differ from one spelling to the next. */
const meaningOf = (recipe) =>
  JSON.parse(
    JSON.stringify({ ...recipe, source: '', file: '' }, (key, value) =>
      key === 'place' ? undefined : value instanceof Map ? [...value] : value,
    ),
  )

test('reads steps with their places and ids', () => {
  const [ask] = parse(SAMPLE).steps
  expect(ask).toMatchObject({ id: 'ask', place: { file: 'r.yaml', line: 6, column: 5 }, onTimeout: { goto: 'ask' } })
  expect(ask.cases).toMatchObject([
    {
      id: 'steps.1.cases.1',
      expect: { kind: 'regex', ignoreCase: true, in: 'prompt', gone: false },
      send: { source: 'one\ntwo' },
      again: true,
    },
    { id: 'steps.1.cases.2', place: { line: 13 }, expect: { kind: 'exit', codes: [0, 2] } },
  ])
})

test.each([
  'yes',
  'NO',
  '007',
  '1.10',
  '1e3',
  '0x1F',
  'true',
  'null',
  '~',
  '.inf',
  '12:30',
  '2024-01-02',
  '12345678901234567890',
])('the scalar %s is taken as written', (text) => {
  const { params, steps } = parse(
    `%YAML 1.1\n---\nparams:\n  p:\n    default: ${text}\n    choices: [${text}]\nsteps:\n- expect: ${text}\n  send: ${text}\n  if:\n    p: ${text}`,
  )
  const [{ expect: pattern, send, if: guard }] = steps
  expect([params.get('p').default, pattern.source.source, send.source, guard[0].equals]).toEqual([
    text,
    text,
    text,
    text,
  ])
})

test('a flag reads yes, no, on and off in any case, also where a guard compares a boolean', () => {
  const { steps } = parse(
    'params: { b: { type: boolean } }\nsteps: [patient: Yes, patient: ON, patient: nO, patient: Off, patient: TRUE, if: { b: no }]',
  )
  expect(steps.map(({ patient }) => patient)).toEqual([true, true, false, false, true, undefined])
  expect(steps[5].if).toEqual([{ name: 'b', equals: 'false' }])
})

describe('as people save them', () => {
  test.each([
    ['a byte order mark', `\uFEFF${SAMPLE}`],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['CR', SAMPLE.replaceAll('\n', '\r')],
    ['document markers', `%YAML 1.2\n---\n${SAMPLE}...\n`],
    ['a marker at the end', `${SAMPLE}---\n# the end\n`],
    ['comments and blank lines', `# 注释\n\n${SAMPLE.replace('steps:', '\n\t\nsteps: # why')}\n\n`],
    ['everything indented', SAMPLE.replace(/^/gm, '    ')],
    ['a schema for the editor', `$schema: ./recipe.schema.json\n${SAMPLE}`],
    [
      'anchors and merges',
      `x-a: &who 世界\nx-b: &base { in: prompt, ignore_case: no }\n${SAMPLE.replace('default: 世界', 'default: *who').replace('in: prompt', '<<: *base')}`,
    ],
    ['a description left blank', `description:\n${SAMPLE.replace('{ default', '{ description: null, default')}`],
    ['JSON', JSON.stringify(parseYaml(SAMPLE))],
    ['JSON indented with tabs', JSON.stringify(parseYaml(SAMPLE), null, '\t')],
  ])('%s', (_, text) => {
    const cwd = folderWith({ 'saved.yaml': text })
    expect(meaningOf(loadRecipe('saved.yaml', { cwd }))).toEqual(meaningOf(parse(SAMPLE)))
  })

  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
    ['Latin-1', Buffer.from('steps: [send: é]', 'latin1')],
  ])('%s is refused, not misread', (_, bytes) => {
    const cwd = folderWith({ 'saved.yaml': bytes })
    expect(refusalOf(() => loadRecipe('saved.yaml', { cwd }))).toBe(
      `Cannot read the recipe ${join(cwd, 'saved.yaml')}: it is not UTF-8. Save it as UTF-8.`,
    )
  })
})

test('a damaged recipe loads, or is refused with its place', () => {
  const damage = fc.record({
    at: fc.nat(SAMPLE.length),
    cut: fc.nat(12),
    text: fc.constantFrom(
      '',
      ':',
      ' ',
      '\n',
      '\t',
      '- ',
      '? ',
      '[',
      ']',
      '{',
      '}',
      '"',
      "'",
      '*a',
      '&a ',
      '!',
      '#',
      '<<: ',
      '${{',
      'null',
      '__proto__',
      '---\n',
    ),
  })
  fc.assert(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) => {
      const source = damages.reduce(
        (whole, { at, cut, text }) => whole.slice(0, at) + text + whole.slice(at + cut),
        SAMPLE,
      )
      try {
        parse(source)
      } catch (error) {
        if (!(error instanceof UsageError)) throw error
        expect(error.message).toMatch(/^r\.yaml:[1-9]\d*:[1-9]\d*: \S/)
      }
    }),
    { seed: 4, numRuns: 1000 },
  )
})

describe('the schema, as an editor uses it', () => {
  test('is valid, and accepts the bundled recipes read as ordinary YAML', () => {
    const validate = new Ajv({ strictTypes: false }).compile(schema)
    const entries = listRecipes({ home: '/nonexistent', cwd: '/nonexistent' })
    expect(entries.length).toBeGreaterThan(2)
    expect(entries.filter(({ file }) => !validate(parseYaml(readFileSync(file, 'utf8'), { merge: true })))).toEqual([])
  })

  test('describes every key', () => {
    const keys = [schema, ...Object.values(schema.definitions), schema.definitions.step.properties.yield].flatMap(
      ({ properties = {} }) => Object.entries(properties),
    )
    expect(keys.length).toBeGreaterThan(60)
    expect(keys.filter(([, { description }]) => !description)).toEqual([])
  })
})
