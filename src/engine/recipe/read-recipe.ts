import { parse } from 'node:path'
import { placeholders } from './captures.js'
import { type Node, parseDocument } from './document.js'
import { compact, listOf, readEntries, readField, readNote, readText, readTexts } from './fields.js'
import { assertJumps } from './jumps.js'
import { describeSecretInSpawn } from './launch.js'
import { type Include, readPack } from './read-inclusion.js'
import { readParam } from './read-params.js'
import { readSteps } from './read-step.js'
import { atPlace, refuse } from './recipe-error.js'
import type { RegexBudget } from './regex-budget.js'
import { assertSchema } from './schema-errors.js'
import { Scope } from './scope.js'
import { baseOf, namesIn, renderTemplate } from './template.js'
import type { Finish, Recipe, SpawnItem, Template } from './types.js'
import { durationOf } from './values.js'

/** Turns one file's text into a recipe, or throws at the first thing that could not run. */
export function readRecipe(source: string, file: string, include: Include, regexBudget: RegexBudget): Recipe {
  const root = parseDocument(source, file)
  assertSchema(root)
  const field = <Result>(key: string, read: (value: Node) => Result) => readField(root, key, read)
  const params = readEntries(root.fields?.get('params'), (param, name) => readParam(param, name, regexBudget))
  const atStart = new Scope(params, regexBudget)
  const scope = new Scope(params, regexBudget)
  const recipe = compact<Recipe>({
    file,
    source,
    name: field('name', readText) ?? parse(file).name,
    description: field('description', readNote),
    tags: field('tags', readTexts) ?? [],
    requires: field('requires', readTexts) ?? [],
    params,
    spawn: field('spawn', (spawn) => readSpawn(spawn, atStart)),
    workdir: field('workdir', (workdir) => readWithoutSecrets(workdir, atStart)),
    env: readEntries(root.fields?.get('env'), atStart.readTemplate),
    rows: field('rows', (rows) => Number(rows.text)),
    cols: field('cols', (cols) => Number(cols.text)),
    timeout: field('timeout', (timeout) => scope.readChecked(timeout, durationOf)),
    deadline: field('deadline', (deadline) => atStart.readChecked(deadline, durationOf)),
    handlers: field('handlers', (list) => readSteps(list, { scope, include, path: 'handlers' })) ?? [],
    use: field('use', (packs) => listOf(packs).map((pack) => readPack(pack, scope, include))) ?? [],
    steps: field('steps', (list) => readSteps(list, { scope, include, path: 'steps' })) ?? [],
    finish: field('finish', readText) as Finish | undefined,
  })
  atStart.assertNamesKnown()
  scope.assertNamesKnown(recipe)
  assertJumps(recipe)
  return recipe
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
    if: readField(node, 'if', scope.readGuard),
    unless: readField(node, 'unless', scope.readGuard),
    args,
  })
}

/** For a process's arguments and directory, which every user of the machine can see. */
function readWithoutSecrets(node: Node, scope: Scope): Template {
  const template = scope.readTemplate(node)
  const secret = namesIn(template).find((name) => scope.params.get(baseOf(name))?.secret)
  if (secret) refuse(node.place, describeSecretInSpawn(secret))
  return template
}
