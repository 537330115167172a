import { describe, expect, test } from 'vitest'
import schema from '../../schema/recipe.schema.json' with { type: 'json' }
import * as limits from '../../src/engine/recipe/limits.js'
import { KEY_NAMES } from '../../src/terminal/keys.js'
import { parse, refusalOf } from '../engine/recipe/support.js'
import { blocksOf, commandsOf, outputOf, pageOf } from './examples.js'

describe.each([
  '../README.md',
  'recipes.md',
  'recipe-reference.md',
  'cli.md',
  'library.md',

  'devices.md',
])('%s', (name) => {
  const page = pageOf(name)
  test.each(commandsOf(page))('$ %s', async (command, output) => {
    expect(await outputOf(command, page)).toBe(output)
  })
})

describe('the guide to recipes', () => {
  const page = pageOf('recipes.md')

  test('shows the graph that the command prints', async () => {
    const { text } = blocksOf(page).find(({ language }) => language === 'mermaid')
    expect(await outputOf('dsh-expect graph deploy.yaml', page)).toBe(text)
  })

  test('has only clean recipes', async () => {
    const files = blocksOf(page).flatMap(({ language, file }) => (language === 'yaml' ? [file] : []))
    expect(await outputOf(`dsh-expect check ${files.join(' ')}`, page)).toBe(
      files.map((file) => `${file}: ok\n`).join(''),
    )
  })

  test("has an editor's line that finds the schema from .dsh/recipes", async () => {
    const { text } = blocksOf(page).find(({ text }) => text.includes('$schema='))
    const save = `mkdir -p .dsh/recipes; echo '${text}' | cat - ticket.yaml > .dsh/recipes/a.yaml`
    expect(await outputOf(`${save}; dsh-expect check project/a`, page)).toBe('project/a: ok\n')
  })
})

describe('the format reference', () => {
  const page = pageOf('recipe-reference.md')
  const rowsAfter = (header) =>
    page
      .replace(/ +\|/g, ' |')
      .split(header)[1]
      .split('\n\n')[0]
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split('|').slice(1, -1))

  test('names every key and choice of the schema, and every named key', () => {
    const text = page + pageOf('devices.md') + pageOf('many-programs.md')
    const words = new Set(KEY_NAMES.filter((key) => !/^F\d/.test(key)))
    JSON.stringify(schema, (key, value) => {
      if (key === 'properties') for (const word of Object.keys(value)) words.add(word)
      if (key === 'enum') for (const word of value.filter((each) => Number(each) !== 1)) words.add(word)
      return value
    })
    expect(words.size).toBeGreaterThan(80)
    expect([...words].filter((word) => !text.includes(`\`${word}\``) && !text.includes(`${word}: `))).toEqual([])
  })

  test('is right about what to quote', () => {
    const rows = rowsAfter('| write | not | because |')
    expect(rows).toHaveLength(5)
    for (const row of rows) {
      const [good, bad] = row.map((cell) => `steps:\n  - ${cell.trim().slice(1, -1)}\n`)
      expect(parse(good).steps).toHaveLength(1)
      expect(refusalOf(() => parse(bad))).toMatch(/^r\.yaml:2:\d+: .*quotes/)
    }
  })

  test("states the loader's limits", () => {
    const stated = rowsAfter('| what | limit |').map(([, limit]) => Number(limit.replaceAll(',', '')))
    expect(stated.sort()).toEqual(Object.values(limits).sort())
  })
})
