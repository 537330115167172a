import { readdirSync, readFileSync } from 'node:fs'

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

const bullets = (items) => items.map((item) => `- ${item}`).join('\n')

function nameWithDefault(name, { default: given = [] }) {
  const values = (typeof given === 'string' ? [given] : Object.values(given)).filter(Boolean)
  return code(values.length > 0 ? `${name}=${values.join(',')}` : name)
}

/** What neither the name nor the default shows. */
function notesOn(param) {
  const hasDefault = param.default !== undefined
  const typeIsShown = param.default && ['boolean', 'integer', 'duration'].includes(param.type)
  return [
    !hasDefault && param.required !== 'false' && 'required',
    param.secret === 'true' && 'secret',
    !typeIsShown && param.type !== 'string' && param.type,
    ...(param.choices ?? []).filter((choice) => choice !== param.default).map((choice) => `or ${code(choice)}`),
  ].filter(Boolean)
}

const paramsOf = ({ params = {} }) =>
  Object.entries(params).map(([name, param]) => {
    const notes = notesOn(param).join(', ')
    return { name, text: `${nameWithDefault(name, param)}${notes && ` (${notes})`}: ${param.description.trim()}` }
  })

/** A parameter that this many recipes have word for word is described once. */
const SHARED_BY = 3

/** By name, the description that most recipes have. */
function sharedParams(recipes) {
  const all = recipes.flatMap(paramsOf)
  const countOf = ({ text }) => all.filter((other) => other.text === text).length
  const common = all.filter((param) => countOf(param) >= SHARED_BY).sort((a, b) => countOf(a) - countOf(b))
  return [...new Map(common.map(({ name, text }) => [name, text])).values()].sort()
}

function recipeSection(recipe, shared) {
  const { name, description } = recipe
  const own = paramsOf(recipe).filter(({ text }) => !shared.includes(text))
  const others = paramsOf(recipe).filter(({ text }) => shared.includes(text))
  return [
    `### ${name}`,
    `${description.trim()} ([source](../recipes/${name}.yaml))`,
    bullets(own.map(({ text }) => text)),
    others.length > 0 && `[Shared](#shared-parameters): ${others.map((param) => code(param.name)).join(', ')}.`,
  ].filter(Boolean)
}

/** The whole page. `versions` maps each name in `PROGRAMS` to its version. */
export function renderPage(recipes, versions) {
  const groups = Object.entries(GROUPS).map(([tag, title]) => ({
    title,
    members: recipes.filter(({ tags }) => tags[0] === tag),
  }))
  const overview = groups.map(({ title, members }) => `${title}: ${members.map(({ name }) => link(name)).join(', ')}`)
  const tested = Object.entries(PROGRAMS).map(
    ([name, [, ...users]]) => `**${name}** ${versions.get(name)}: ${users.map(link).join(', ')}`,
  )
  const shared = sharedParams(recipes)
  const blocks = [
    '<!-- Written by `npm run catalogue` from recipes/ and scripts/catalogue/. -->',
    readFileSync(INTRODUCTION, 'utf8').trim().replace('<!-- overview -->', bullets(overview)),
    '## Shared parameters',
    bullets(shared),
    ...groups.flatMap(({ title, members }) => [
      `## ${title}`,
      ...members.flatMap((each) => recipeSection(each, shared)),
    ]),
    VERSIONS_HEADING,
    '`npm run test:recipes` drives these versions on Debian 12. Where there are two, the later one is from conda-forge, as is every Python. ' +
      'Other versions and other systems were not run. The words of sudo-rs, of macOS and of OpenSSH before 8.5 are tested on scripts that print them.',
    bullets(tested),
  ]
  return `${blocks.join('\n\n')}\n`
}

/** The versions that a page names. */
export function versionsIn(page) {
  const rows = page.slice(page.indexOf(VERSIONS_HEADING)).matchAll(/^- \*\*(.+?)\*\* (\d.*?):/gm)
  return new Map(Array.from(rows, ([, name, version]) => [name, version]))
}
