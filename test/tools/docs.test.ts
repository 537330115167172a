import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { Config } from '../../src/dsh/config.js'
import { useTools } from './support.js'

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8')

const blocksIn = (name, language) =>
  Array.from(page(name).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)\n\`\`\``, 'gm')), ([, body]) => body)

const TRANSCRIPTS = ['tools', 'screens'].flatMap((name) => blocksIn(name, 'text').map((text) => [name, text]))

test.each(TRANSCRIPTS)('example %#, in %s.md, is what the model reads', async (_, transcript) => {
  const { call, folder } = useTools()
  writeFileSync(join(folder, 'setup.sh'), blocksIn('tools', 'sh')[0])
  const exchanges = []
  for (const [line, name, args] of transcript.matchAll(/^> (\w+) (.*)$/gm)) {
    exchanges.push(`${line}\n${(await call(name, JSON.parse(args))).text}`)
  }
  expect(exchanges.join('\n\n').replace(/ +$/gm, '')).toBe(transcript)
})

test('tools.md names every argument, and every field of the results that it describes', () => {
  const names = useTools().toolbox.tools.flatMap(({ inputSchema, outputSchema: { properties } }) =>
    Object.keys({ ...inputSchema.properties, ...('status' in properties && properties) }),
  )
  // The fields that a run's result shares with the library are described there.
  const text = page('tools') + page('library').split('## The result')[1]
  expect(names.filter((name) => !text.includes(`\`${name}\``))).toEqual([])
})

test('harness.md gives every config key with its default, and an example that is valid', () => {
  const rows = page('harness').split('## Config')[1].split('## Jobs')[0]
  const defaults = Array.from(rows.matchAll(/^\| `(\w+)` +\| `(.+?)`/gm), ([, key, value]) => [key, parse(value)])
  expect(Object.fromEntries(defaults)).toEqual(Config({}))
  expect(Object.keys(Config.dict).filter((key) => !rows.includes(`\`${key}\``))).toEqual([])
  const [{ config }] = parse(blocksIn('harness', 'yaml')[0])
  expect(Object.keys(Config.dict)).toEqual(expect.arrayContaining(Object.keys(config)))
  expect(Config(config)).toMatchObject(config)
})
