import { describeRecipe, listRecipes as findRecipes } from '../engine/recipe/catalogue.js'
import { loadRecipe } from '../engine/recipe/load.js'
import { joinLines } from './results/text.js'
import { flag, listOf, object, TEXT, TEXTS, text, type ValueOf } from './schemas.js'
import { SYNTAX_CARD } from './syntax-card.js'
import type { Tool } from './types.js'

/** Optional parameters end in `?`. */
const ENTRY = object({ name: TEXT, description: TEXT, params: TEXTS, error: TEXT }, 'name', 'params')
const ARGUMENTS = object({
  query: text('Words to search for.'),
  name: text("Show this recipe's parameters."),
  syntax: flag('Show the recipe format.'),
})
const RESULT = object({ recipes: listOf(ENTRY), details: TEXT, syntax: TEXT, secrets: TEXTS }, 'secrets')

export const listRecipes: Tool<ValueOf<typeof ARGUMENTS>, ValueOf<typeof RESULT>> = {
  name: 'list_recipes',
  description: 'Find recipes for run_recipe (SSH, sudo, installers, git, REPLs, databases), and the names of secrets.',
  inputSchema: ARGUMENTS,
  outputSchema: RESULT,
  annotations: { title: 'List recipes', readOnlyHint: true, openWorldHint: false },

  async execute({ query, name, syntax }, { sessions }) {
    const search = sessions.recipeSearch()
    const { secrets } = sessions.settings
    const card = syntax ? SYNTAX_CARD : undefined
    if (name) return { details: describeRecipe({ ...loadRecipe(name, search), name }), syntax: card, secrets }
    if (syntax && !query) return { syntax: card, secrets }
    const recipes = findRecipes(search, query).map(({ name, description, params, error }) => ({
      name,
      description,
      params,
      error,
    }))
    return { recipes, syntax: card, secrets }
  },

  render: ({ recipes, details, syntax, secrets }, advice) =>
    joinLines(
      details,
      ...(recipes ?? []).map(renderEntry),
      recipes?.length === 0 &&
        `No recipe has all of those words. Leave out query to see every one, or use ${advice.start()}.`,
      syntax,
      secrets.length > 0 && `Secrets that you may name: ${secrets.join(', ')}`,
    ),
}

// With its parameters on the line, most recipes can be run without asking for the details.
function renderEntry({ name, description = '', params, error }: ValueOf<typeof ENTRY>): string {
  const [summary] = (error ? `does not load: ${error}` : description).split('\n')
  return `${name}(${params.join(', ')})${summary ? `: ${summary}` : ''}`
}
