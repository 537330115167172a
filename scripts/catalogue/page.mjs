import { readdirSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { parse } from 'yaml'
import { PROGRAMS } from './programs.mjs'

export const PAGE = new URL('../../docs/catalogue.md', import.meta.url)
const RECIPES = new URL('../../recipes/', import.meta.url)
const INTRODUCTION = new URL('./introduction.md', import.meta.url)
const VERSIONS_HEADING = '## Programs tested'

/** By a recipe's first tag. */
const GROUPS = {
  ssh: 'SSH',
  system: 'System',
  wizard: 'Installers and wizards',
  git: 'Git and logins',
  repl: 'REPLs',
  network: 'Network and devices',
  pack: 'Handler packs',
}

/** The bundled recipes, with every scalar as it is written. */
export function readRecipes() {
  const files = readdirSync(RECIPES).sort()
  return files.map((file) => parse(readFileSync(new URL(file, RECIPES), 'utf8'), { schema: 'failsafe' }))
}

const code = (text) => `\`${text}\``
const link = (name) => `[${code(name)}](#${name})`

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n')
}

function defaultOf(param) {
  if (param.default === undefined) return param.required === 'false' ? '' : 'required'
  const values = typeof param.default === 'string' ? [param.default] : Object.values(param.default)
  return values.filter(Boolean).map(code).join(', ')
}

function paramRow([name, param]) {
  const type = param.choices?.map(code).join(', ') ?? param.type ?? 'string'
  return [code(name), param.secret === 'true' ? 'secret' : type, defaultOf(param), param.description.trim()]
}

const PARAM_HEAD = ['parameter', 'type', 'default', 'meaning']
/** A parameter that this many recipes have word for word is described once. */
const SHARED_BY = 4

const rowsOf = ({ params = {} }) => Object.entries(params).map(paramRow)

/** By name, the row that most recipes have. */
function sharedRows(recipes) {
  const rows = recipes.flatMap(rowsOf)
  const countOf = (row) => rows.filter((other) => isDeepStrictEqual(other, row)).length
  const common = rows.filter((row) => countOf(row) >= SHARED_BY).sort((a, b) => countOf(a) - countOf(b))
  return [...new Map(common.map((row) => [row[0], row])).values()].sort(([a], [b]) => (a < b ? -1 : 1))
}

function recipeSection(recipe, shared) {
  const { name, description } = recipe
  const isShared = (row) => shared.some((other) => isDeepStrictEqual(other, row))
  const own = rowsOf(recipe).filter((row) => !isShared(row))
  const others = rowsOf(recipe).filter(isShared)
  return [
    `### ${name}`,
    `${description.trim()} ([source](../recipes/${name}.yaml))`,
    own.length > 0 && table(PARAM_HEAD, own),
    others.length > 0 && `[Shared](#shared-parameters): ${others.map(([param]) => param).join(', ')}.`,
  ].filter(Boolean)
}

/** The whole page. `versions` maps each name in `PROGRAMS` to its version. */
export function renderPage(recipes, versions) {
  const groups = Object.entries(GROUPS).map(([tag, title]) => ({
    title,
    members: recipes.filter(({ tags }) => tags[0] === tag),
  }))
  const overview = groups.map(({ title, members }) => [title, members.map(({ name }) => link(name)).join(', ')])
  const tested = Object.entries(PROGRAMS).map(([name, [, ...users]]) => [
    name,
    versions.get(name),
    users.map(link).join(', '),
  ])
  const shared = sharedRows(recipes)
  const blocks = [
    '<!-- Written by `npm run catalogue` from recipes/ and scripts/catalogue/. -->',
    readFileSync(INTRODUCTION, 'utf8')
      .trim()
      .replace('<!-- overview -->', table(['group', 'recipes'], overview)),
    '## Shared parameters',
    table(PARAM_HEAD, shared),
    ...groups.flatMap(({ title, members }) => [
      `## ${title}`,
      ...members.flatMap((each) => recipeSection(each, shared)),
    ]),
    VERSIONS_HEADING,
    '`npm run test:recipes` drives these versions on Debian 12. Where there are two, the later one is from conda-forge, as is every Python. ' +
      'Other versions and other systems were not run. The words of sudo-rs, of macOS and of OpenSSH before 8.5 are tested on scripts that print them.',
    table(['program', 'version', 'recipes'], tested),
  ]
  return `${blocks.join('\n\n')}\n`
}

/** The versions that a page names. */
export function versionsIn(page) {
  const rows = page.slice(page.indexOf(VERSIONS_HEADING)).matchAll(/^\| (.+?) \| (\d.*?) \|/gm)
  return new Map(Array.from(rows, ([, name, version]) => [name, version]))
}
