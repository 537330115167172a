import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as limits from '../../src/terminal/limits.js'
import { ROOT } from '../support/cache.js'
import { execute } from '../support/installed.js'
import { blocksOf, pageOf } from './examples.js'

const DOCS = join(ROOT, 'docs')
const PAGES = ['../README.md', ...readdirSync(DOCS).filter((name) => name.endsWith('.md'))]

test("the README's first command runs a recipe", async () => {
  const [setUp, command] = blocksOf(pageOf('../README.md'))[0].text.split('\n')[0].split(' && ')
  expect(setUp).toBe('npm ci')
  expect((await execute('sh', ['-c', command], { cwd: ROOT })).stdout).toMatch(/^results\[1\]: 42$/m)
})

test.each(PAGES)('the links of %s lead somewhere', (name) => {
  const anchorsOf = (page) =>
    Array.from(pageOf(page).matchAll(/^#+ (.+)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const links = Array.from(pageOf(name).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g))
  const broken = links.filter(([, file, anchor]) => {
    const page = file ? join(name, '..', file) : name
    return !existsSync(join(DOCS, page)) || (anchor && !anchorsOf(page).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test("the page on limits states the terminal's", () => {
  const stated = Array.from(pageOf('limits.md').matchAll(/\| ([\d,]+) +\|/g), ([, cell]) =>
    Number(cell.replaceAll(',', '')),
  )
  expect(stated.sort()).toEqual(Object.values(limits).sort())
})
