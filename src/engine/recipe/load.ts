import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { bundledFolder, findRecipe, type RecipeSearch, recipeFolders } from './find.js'
import { MAX_CALL_DEPTH, MAX_RECIPE_BYTES, MAX_STEPS, MAX_TOTAL_BYTES } from './limits.js'
import { readRecipe } from './read-recipe.js'
import { atPlace, formatPlace, RecipeError, refuse } from './recipe-error.js'
import { RegexBudget } from './regex-budget.js'
import type { Place, Recipe } from './types.js'
import { includedBy, walk } from './walk.js'

export type { RecipeSearch }

/** Loads a recipe by name or path, with all that it calls, runs or uses. Throws a `UsageError` that names the place. */
export function loadRecipe(reference: string, search: RecipeSearch = {}): Recipe {
  return new Loader(search).load(findRecipe(reference, search.cwd ?? '', recipeFolders(search)))
}

/** `file` names the source in messages, and paths in `call` and `use` are relative to it. */
export function parseRecipe(source: string, file: string, search: RecipeSearch = {}): Recipe {
  return new Loader(search).parse(source, file)
}

const TOO_DEEP = `Recipes call or use one another more than ${MAX_CALL_DEPTH} deep, which is the limit.`

/** Reads each file of one recipe once, and holds the limits that span files. */
class Loader {
  private readonly loaded = new Map<string, Recipe>()
  private readonly inlined = new Map<Recipe, { steps: number; depth: number }>()
  private readonly reading: string[] = []
  private readonly regexBudget = new RegexBudget()
  private bytes = 0

  constructor(private readonly search: RecipeSearch) {}

  load(file: string): Recipe {
    const identity = readingFile(file, () => realpathSync(file))
    if (this.reading.includes(identity)) {
      const circle = [...this.reading.slice(this.reading.indexOf(identity)), identity].map((path) => basename(path))
      throw new UsageError(`Recipes call or use one another in a cycle: ${circle.join(' -> ')}.`)
    }
    if (this.reading.length > MAX_CALL_DEPTH) throw new UsageError(TOO_DEEP)
    this.reading.push(identity)
    const recipe = this.loaded.get(identity) ?? this.parse(readSource(file), file)
    this.reading.pop()
    this.loaded.set(identity, recipe)
    return recipe
  }

  parse(source: string, file: string): Recipe {
    const bytes = Buffer.byteLength(source)
    assertFileSize(file, bytes)
    this.bytes += bytes
    if (this.bytes > MAX_TOTAL_BYTES) {
      throw new UsageError(
        `The recipe and those that it calls or uses have more than ${MAX_TOTAL_BYTES} bytes, which is the limit.`,
      )
    }
    const recipe = readRecipe({ source, file, include: this.include.bind(this), regexBudget: this.regexBudget })
    this.measure(recipe)
    return recipe
  }

  private include(reference: string, place: Place): Recipe {
    const base = resolve(this.search.cwd ?? '', dirname(place.file))
    const folders = base === bundledFolder.directory ? [bundledFolder] : recipeFolders(this.search)
    return atPlace(place, () => {
      try {
        return this.load(findRecipe(reference, base, folders))
      } catch (error) {
        if (error instanceof RecipeError)
          throw new RecipeError(`${error.message}\n  included from ${formatPlace(place)}`)
        throw error
      }
    })
  }

  private measure(recipe: Recipe): { steps: number; depth: number } {
    const size = { steps: walk(recipe).length, depth: 0 }
    for (const included of includedBy(recipe)) {
      const { steps, depth } = this.inlined.get(included) ?? this.measure(included)
      size.steps += steps
      size.depth = Math.max(size.depth, depth + 1)
    }
    const start = { file: recipe.file, line: 1, column: 1 }
    if (size.depth > MAX_CALL_DEPTH) refuse(start, TOO_DEEP)
    if (size.steps > MAX_STEPS) {
      refuse(
        start,
        `With its calls written out, the recipe has ${size.steps} steps, cases and handlers, and the limit is ${MAX_STEPS}.`,
      )
    }
    this.inlined.set(recipe, size)
    return size
  }
}

function readSource(file: string): string {
  const stats = readingFile(file, () => statSync(file))
  // A pipe or a device could block for ever.
  if (!stats.isFile()) throw new UsageError(`Cannot read the recipe ${file}: it is not a regular file.`)
  assertFileSize(file, stats.size)
  return readingFile(file, () => new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)))
}

function assertFileSize(file: string, bytes: number): void {
  if (bytes > MAX_RECIPE_BYTES)
    throw new UsageError(`The recipe ${file} has ${bytes} bytes, and the limit is ${MAX_RECIPE_BYTES}.`)
}

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8. Save it as UTF-8',
}

function readingFile<Result>(file: string, action: () => Result): Result {
  try {
    return action()
  } catch (error) {
    const cause = READ_FAILURES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
    throw new UsageError(`Cannot read the recipe ${file}: ${cause}.`)
  }
}
