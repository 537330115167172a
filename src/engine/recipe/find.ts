import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { UsageError } from '../../terminal/errors.js'
import { harnessFolder, packagePath } from '../../terminal/own-folder.js'
import { quote, suggest } from './wording.js'

/** Where recipes are looked for. */
export interface RecipeSearch {
  /** What a path is relative to. Default: the process's directory. */
  cwd?: string | undefined
  /** `project/NAME` is in its `.dsh/recipes`. Default: `cwd`. */
  workspace?: string | undefined
  /** Searched first for a bare name. */
  recipeDirs?: readonly string[] | undefined
  /** Its `recipes` folder is searched next. Default: `$DSH_HOME`, else `~/.dsh`. */
  home?: string | undefined
}

export interface RecipeFolder {
  origin: 'project' | 'user' | 'bundled'
  directory: string
  /** What a reference to one of its recipes starts with. */
  prefix: '' | 'project/'
}

const EXTENSIONS = ['.yaml', '.yml', '.json']
const EXTENSION = /\.(ya?ml|json)$/
const REFERENCE = /^(project\/)?([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*)$/u

export const bundledFolder: RecipeFolder = { origin: 'bundled', directory: packagePath('recipes'), prefix: '' }

/** In the order of the search. A project's recipes need their prefix, so a cloned repository cannot replace another. */
export function recipeFolders({ cwd = '', workspace = '', recipeDirs = [], home }: RecipeSearch): RecipeFolder[] {
  const dshHome = home ?? harnessFolder()
  const own = dshHome === undefined ? recipeDirs : [...recipeDirs, join(dshHome, 'recipes')]
  return [
    { origin: 'project', directory: resolve(cwd, workspace, '.dsh', 'recipes'), prefix: 'project/' },
    // Not relative to `cwd`, which may be a repository that somebody else wrote.
    ...own.map((directory): RecipeFolder => ({ origin: 'user', directory: resolve(directory), prefix: '' })),
    bundledFolder,
  ]
}

/** The file that a reference means. A path is relative to `base`, and need not exist. */
export function findRecipe(reference: string, base: string, folders: readonly RecipeFolder[]): string {
  if (EXTENSION.test(reference.toLowerCase())) return resolve(base, reference)
  const [, prefix = '', name] = REFERENCE.exec(reference) ?? []
  if (name === undefined) {
    throw new UsageError(
      `Expected a recipe's name, project/NAME, or a path that ends in .yaml, .yml or .json, found ${quote(reference)}.`,
    )
  }
  const searched = folders.filter((folder) => folder.prefix === prefix)
  const file = searched
    .flatMap(({ directory }) => EXTENSIONS.map((extension) => join(directory, name + extension)))
    .find(existsSync)
  if (file) return file

  const known = folders.flatMap(recipesIn)
  const meant =
    [`project/${name}`, name].find((other) => known.includes(other)) ??
    EXTENSIONS.map((extension) => name + extension).find((path) => existsSync(resolve(base, path)))
  const advice = meant ? ` Did you mean "${meant}"?` : suggest(reference, known)
  const places = searched.map(({ origin, directory }) => (origin === 'bundled' ? 'the bundled library' : directory))
  throw new UsageError(
    `There is no recipe ${quote(reference)} in ${places.join(' or ') || 'the bundled library'}.${advice}`,
  )
}

export function recipesIn({ directory, prefix }: RecipeFolder): string[] {
  const files = existsSync(directory) ? readdirSync(directory) : []
  const references = files.filter((file) => EXTENSION.test(file)).map((file) => prefix + file.replace(EXTENSION, ''))
  return [...new Set(references)].filter((reference) => REFERENCE.test(reference)).sort()
}
