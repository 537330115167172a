import { describeRecipe, listRecipes, summarizeRecipe } from '../engine/recipe/catalogue.js'
import { loadRecipe, type RecipeSearch } from '../engine/recipe/load.js'
import { spellControls } from '../engine/recipe/wording.js'
import { UsageError } from '../terminal/errors.js'
import { counted } from '../tools/results/text.js'

const LONGEST_LINE = 90

type Entry = ReturnType<typeof listRecipes>[number]

/** What `/recipes WORDS` says: one recipe's parameters if the words name it or find no other, else a list. */
export function describeRecipes(search: RecipeSearch, words: string): string {
  const found = listRecipes(search, words)
  const only = found.find(({ name }) => name === words) ?? (words && found.length === 1 ? found[0] : undefined)
  if (only?.error) throw new UsageError(only.error)
  if (only) return describeRecipe({ ...loadRecipe(only.name, search), name: only.name })
  if (found.length === 0) return 'No recipe has all of those words.'

  const isBlock = ({ name, error }: Entry) => !error && summarizeRecipe(loadRecipe(name, search)).kind !== 'program'
  const blocks = found.filter(isBlock)
  const recipes = found.filter((entry) => !blocks.includes(entry))
  const counts = [
    counted(recipes.length, 'recipe'),
    ...(blocks.length > 0 ? [counted(blocks.length, 'building block')] : []),
  ]
  const width = Math.max(...found.map(({ name }) => name.length))
  const lines = (entries: Entry[]) => entries.map((entry) => lineOf(entry, width)).join('\n')
  const parts = [
    `${counts.join(' and ')}${words && ` for "${words}"`}. /recipes NAME shows the parameters of one.`,
    lines(recipes),
    blocks.length > 0 && `Building blocks, which start no program and are used by other recipes:\n${lines(blocks)}`,
  ]
  return spellControls(parts.filter(Boolean).join('\n\n'))
}

function lineOf({ name, description = '', error }: Entry, width: number): string {
  const [firstSentence = ''] = (error ? `Does not load: ${error}` : description).split(/(?<=\.)\s|\n/)
  const line = `${name.padEnd(width)}  ${firstSentence}`.trimEnd()
  return line.length <= LONGEST_LINE ? line : `${line.slice(0, LONGEST_LINE - 1).replace(/[,;:]? \S*$/, '')}…`
}
