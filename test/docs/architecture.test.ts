import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import config from '../../vitest.config.js'
import { ROOT } from '../support/cache.js'

const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8')
const contributing = readFileSync(join(ROOT, 'CONTRIBUTING.md'), 'utf8')

test('every source file that the architecture page names is there', () => {
  const files = Array.from(page.matchAll(/`([\w/-]+\.ts)`/g), ([, path]) => path)
  expect(files.length).toBeGreaterThan(20)
  expect(files.filter((path) => !existsSync(join(ROOT, 'src', path)))).toEqual([])
})

test('every test suite is in CONTRIBUTING.md, and .ci/run leaves none out', () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const suites = Object.keys(scripts).filter((name) => name.startsWith('test:'))
  expect(suites.filter((name) => !contributing.includes(`${name}\``))).toEqual([])
  const ci = readFileSync(join(ROOT, '.ci/run'), 'utf8')
  const run = ci.match(/(?<=npx vitest run --project(?: |=\{))[\w,-]+/g).flatMap((names) => names.split(','))
  expect(run.sort()).toEqual(
    config({ mode: 'ci' })
      .test.projects.map(({ test }) => test.name)
      .sort(),
  )
  const notVitest = suites.filter((name) => !scripts[name].includes('vitest run --project'))
  expect(notVitest.filter((name) => !ci.includes(`npm run ${name}\n`))).toEqual([])
})

test('only the platform folder asks which system this is', () => {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter(
    (path) => path.endsWith('.ts') && !path.startsWith('terminal/platform/'),
  )
  const asks = /\.platform\b|process\.arch|\b(?:win32|darwin|WINDOWS|LINUX|MACOS)\b|['`]\/proc\//
  expect(files.length).toBeGreaterThan(100)
  expect(files.filter((path) => asks.test(readFileSync(join(ROOT, 'src', path), 'utf8')))).toEqual([])
})
