import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as limits from '../../src/terminal/limits.js'
import { ROOT } from '../support/cache.js'
import { execute } from '../support/installed.js'
import { scratch } from '../support/scratch.js'
import { environment } from '../support/terminals.js'
import { blocksOf, pageOf } from './examples.js'

const DOCS = join(ROOT, 'docs')
const PAGES = [
  ...['README', 'README.zh', 'CHANGELOG', 'CONTRIBUTING'].map((name) => `../${name}.md`),
  ...readdirSync(DOCS).filter((name) => name.endsWith('.md')),
]

test("the README's first command runs a recipe", async () => {
  const [, command] = /^npm ci && (.+)/m.exec(pageOf('../README.md'))
  const folder = scratch()
  await execute('sh', ['-c', command], { cwd: ROOT, env: { ...environment(scratch()), TMPDIR: folder } })
  const [made] = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('package.json'))
  expect(JSON.parse(readFileSync(join(folder, made), 'utf8'))).toMatchObject({ name: 'demo', license: 'MIT' })
})

test('the Chinese README has the same examples and commands as the English one', () => {
  const commandsIn = (name) => {
    const page = pageOf(name)
    const blocks = blocksOf(page).map(({ text }) => text.replace(/^# .* .*\n/gm, ''))
    const inline = Array.from(page.matchAll(/`((?:npm|dsh|dsh-expect) [^`]+)`/g), ([, command]) => command)
    return [...blocks, ...inline]
  }
  expect(commandsIn('../README.md').length).toBeGreaterThan(8)
  expect(commandsIn('../README.zh.md')).toEqual(commandsIn('../README.md'))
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
