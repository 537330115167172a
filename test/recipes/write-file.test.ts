import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../engine/recipe/support.js'
import { completed, failed, runRecipe } from './support/run.js'

test.each([
  ['nothing', 'old', ''],
  ['what a shell would expand', '-new/a $b.txt', '\t\'é\' "$HOME" `id` \\n ~. \n\n  last '],
  ['more than an argument holds', 'old', `${'x'.repeat(9000)}\n${'vlan 1\n'.repeat(30_000)}end`],
])('writes %s', async (_, path, text) => {
  const cwd = folderWith({ old: 'old' })
  completed(await runRecipe('write-file', { path, text }, { cwd }))
  expect(readFileSync(join(cwd, path), 'utf8')).toBe(`${text}\n`)
})

test.each([
  ['.', 'is a folder'],
  ['old/new', 'old'],
])('fails on the path %s, and leaves nothing behind', async (path, words) => {
  const cwd = folderWith({ old: 'old' })
  expect(failed(await runRecipe('write-file', { path, text: 'new' }, { cwd }))).toContain(words)
  expect(readdirSync(cwd)).toEqual(['old'])
})
