import { UsageError } from '../../terminal/errors.js'
import { capturesOf } from './captures.js'
import { compact } from './fields.js'
import { findRecipe, type RecipeFolder, type RecipeSearch, recipeFolders, recipesIn } from './find.js'
import { loadRecipe } from './load.js'
import { toJson } from './template.js'
import type { Param, Recipe } from './types.js'
import { runsOnlyOthers } from './walk.js'
import { spellControls } from './wording.js'

export interface CatalogueEntry {
  /** What `loadRecipe` takes. */
  name: string
  origin: RecipeFolder['origin']
  file: string
  description?: string
  tags: string[]
  /** Optional ones end in `?`. */
  params: string[]
  /** Why it does not load. One broken file must not hide the others. */
  error?: string
}

export type ParamSummary = { name: string; default?: unknown } & Omit<Param, 'place' | 'default'>

export interface RecipeSummary {
  name: string
  file: string
  description?: string
  tags: string[]
  requires: string[]
  /** `program` starts its own, `attached` needs a live terminal, and `pack` is only for `use`. */
  kind: 'program' | 'attached' | 'pack'
  params: ParamSummary[]
  captures: string[]
}

/** The recipes that a name can reach. Each word of `query` must be in the name, the description or a tag. */
export function listRecipes(search: RecipeSearch = {}, query = ''): CatalogueEntry[] {
  const entries = new Map<string, CatalogueEntry>()
  for (const folder of recipeFolders(search)) {
    for (const name of recipesIn(folder)) if (!entries.has(name)) entries.set(name, readEntry(name, folder, search))
  }
  const words = query.toLowerCase().split(/\s+/)
  return [...entries.values()].filter(({ name, description, tags }) => {
    const searched = [name, description, ...tags].join(' ').toLowerCase()
    return words.every((word) => searched.includes(word))
  })
}

function readEntry(name: string, folder: RecipeFolder, search: RecipeSearch): CatalogueEntry {
  const entry = { name, origin: folder.origin, file: folder.directory, tags: [], params: [] }
  try {
    entry.file = findRecipe(name, '', [folder])
    const { description, tags, params } = loadRecipe(entry.file, search)
    const names = [...params].map(([param, { required }]) => (required ? param : `${param}?`))
    return compact({ ...entry, description, tags: [...tags], params: names })
  } catch (error) {
    if (error instanceof UsageError) return { ...entry, error: error.message }
    throw error
  }
}

/** One line for each recipe. */
export function describeCatalogue(entries: readonly CatalogueEntry[]): string {
  const width = Math.max(...entries.map(({ name }) => name.length))
  const lineOf = ({ name, description = '', error }: CatalogueEntry) =>
    `${name.padEnd(width)}  ${(error ? `Does not load: ${error}` : description).split('\n')[0]}`.trimEnd()
  return spellControls(entries.map(lineOf).join('\n'))
}

/** What a caller needs to know, as plain JSON. A secret's default is left out. */
export function summarizeRecipe(recipe: Recipe): RecipeSummary {
  const { name, file, description, tags, requires, spawn, steps, params } = recipe
  return compact<RecipeSummary>({
    name,
    file,
    description,
    tags: [...tags],
    requires: [...requires],
    kind: spawn || runsOnlyOthers(recipe) ? 'program' : steps.length > 0 ? 'attached' : 'pack',
    params: [...params].map(([paramName, param]) => summarizeParam(paramName, param)),
    captures: [...capturesOf(recipe)],
  })
}

function summarizeParam(name: string, { place: _, default: preset, ...param }: Param): ParamSummary {
  return compact({
    name,
    ...param,
    default: preset === undefined || param.secret ? undefined : JSON.parse(toJson(preset)),
  })
}

const KIND_NOTES = {
  program: undefined,
  attached: 'It starts no program: run it on a live terminal, or `call` it.',
  pack: 'It is a handler pack: name it in the `use` of a recipe.',
}

export function describeRecipe(recipe: Recipe): string {
  const { name, file, description, requires, kind, params, captures } = summarizeRecipe(recipe)
  const listed = (label: string, items: string[]) => items.length > 0 && `${label}: ${items.join(', ')}`
  const lines = [
    description ? `${name}: ${description.trim()}` : name,
    KIND_NOTES[kind],
    params.length > 0 ? 'Parameters:' : 'Parameters: none',
    ...params.map(describeParam),
    listed('Captures', captures),
    listed('Requires', requires),
    `File: ${file}`,
  ]
  return spellControls(lines.filter(Boolean).join('\n'))
}

function describeParam(param: ParamSummary): string {
  const { name, type, required, secret, description, default: preset, choices, pattern } = param
  const facts = [
    type,
    secret && 'secret',
    required ? 'required' : preset === undefined ? 'optional' : `default ${JSON.stringify(preset)}`,
    choices && `one of ${choices.join(' | ')}`,
    pattern && `matches ${pattern}`,
  ]
  return `  ${name} (${facts.filter(Boolean).join(', ')})${description ? `: ${description.trim()}` : ''}`
}
