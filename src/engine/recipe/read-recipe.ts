import { parse } from 'node:path'
import { Secrets } from '../../terminal/secrets.js'
import { placeholders } from './captures.js'
import { type Node, parseDocument } from './document.js'
import { compact, listOf, readEntries, readField, readFlag, readNote, readText, readTexts } from './fields.js'
import { assertJumps } from './jumps.js'
import { describeSecretInSpawn } from './launch.js'
import { readGuard } from './read-guard.js'
import { type Include, type Loading, readPack } from './read-inclusion.js'
import { readParam } from './read-params.js'
import { readSteps } from './read-step.js'
import { atPlace, refuse } from './recipe-error.js'
import type { RegexBudget } from './regex-budget.js'
import { assertSchema } from './schema-errors.js'
import { Scope } from './scope.js'
import { type Setting, settingOf } from './settings.js'
import { baseOf, namesIn, renderTemplate } from './template.js'
import type { Finish, Recipe, SpawnItem, Template } from './types.js'
import { durationOf, parseFlag } from './values.js'
import { hidingSecrets } from './wording.js'

interface Source {
  file: string
  source: string
  include: Include
  regexBudget: RegexBudget
}

/** Turns one file's text into a recipe, or throws at the first thing that could not run. */
export function readRecipe(from: Source): Recipe {
  const root = parseDocument(from.source, from.file)
  return hidingSecrets(new Secrets(secretDefaultsIn(root)), () => {
    assertSchema(root)
    return readMap(root, from, parse(from.file).name).recipe
  })
}

function secretDefaultsIn(root: Node): string[] {
  return [...(root.fields?.get('params')?.fields?.values() ?? [])].flatMap(({ fields }) => {
    if (!fields || !parseFlag(fields.get('secret')?.text ?? '')) return []
    // Inside { }, what follows a comma in the value becomes a key with nothing under it.
    return [...fields].flatMap(([key, { text, place, keyPlace }]) =>
      key === 'default' ? (text ?? []) : place === keyPlace ? key : [],
    )
  })
}

/** Reads a whole file's recipe, or with `caller` one that a `run` has in place. */
function readMap(root: Node, from: Source, defaultName: string, caller?: Scope) {
  const { file, source, include, regexBudget } = from
  const field = <Result>(key: string, read: (value: Node) => Result) => readField(root, key, read)
  const name = field('name', readText) ?? defaultName
  const params = readEntries(root.fields?.get('params'), (param, key) => readParam(param, key, regexBudget))
  const atStart = new Scope(params, regexBudget, caller)
  const scope = new Scope(params, regexBudget, caller)
  const loading: Loading = { scope, include, readInPlace: (node, outer) => readMap(node, from, name, outer) }
  const setting = (key: Setting) =>
    field(key, (node) => atStart.readChecked(node, (template, lookup) => settingOf(key, template, lookup)))
  const recipe = compact<Recipe>({
    file,
    source,
    name,
    description: field('description', readNote),
    tags: field('tags', readTexts) ?? [],
    requires: field('requires', readTexts) ?? [],
    params,
    spawn: field('spawn', (spawn) => readSpawn(spawn, atStart)),
    spawnArgs: field('spawn_args', (programs) => readEntries(programs, readTexts)),
    workdir: field('workdir', (workdir) => readWithoutSecrets(workdir, atStart)),
    env: readEntries(root.fields?.get('env'), atStart.readTemplate),
    editor: field('editor', readFlag),
    rows: field('rows', (rows) => Number(rows.text)),
    cols: field('cols', (cols) => Number(cols.text)),
    encoding: setting('encoding'),
    enter: setting('enter'),
    newline: setting('newline'),
    echo: setting('echo'),
    timeout: field('timeout', (timeout) => scope.readChecked(timeout, durationOf)),
    deadline: field('deadline', (deadline) => atStart.readChecked(deadline, durationOf)),
    handlers: field('handlers', (list) => readSteps(list, { ...loading, path: 'handlers' })) ?? [],
    use: field('use', (packs) => listOf(packs).map((pack) => readPack(pack, loading))) ?? [],
    steps: field('steps', (list) => readSteps(list, { ...loading, path: 'steps' })) ?? [],
    finish: field('finish', readText) as Finish | undefined,
  })
  const inherits = [...new Set([...atStart.resolveNames(), ...scope.resolveNames(recipe)])]
  assertJumps(recipe)
  return { recipe, inherits }
}

function readSpawn(node: Node, scope: Scope): Recipe['spawn'] {
  if (node.items) return { place: node.place, argv: node.items.map((item) => readSpawnItem(item, scope)) }
  const command = readWithoutSecrets(node, scope)
  atPlace(node.place, () => renderTemplate(command, placeholders, 'shell'))
  return { place: node.place, command }
}

function readSpawnItem(node: Node, scope: Scope): SpawnItem {
  const args = readField(node, 'args', (list) => listOf(list).map((item) => readWithoutSecrets(item, scope)))
  if (!args) return readWithoutSecrets(node, scope)
  return compact({
    if: readField(node, 'if', (guard) => readGuard(guard, scope)),
    unless: readField(node, 'unless', (guard) => readGuard(guard, scope)),
    args,
  })
}

/** For a process's arguments and directory, which every user of the machine can see. */
function readWithoutSecrets(node: Node, scope: Scope): Template {
  const template = scope.readTemplate(node)
  const secret = namesIn(template).find((name) => scope.paramNamed(baseOf(name))?.secret)
  if (secret) refuse(node.place, describeSecretInSpawn(secret))
  return template
}
