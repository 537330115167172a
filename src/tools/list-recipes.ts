import { describeRecipe, listRecipes as findRecipes } from '../engine/recipe/catalogue.js'
import { loadRecipe } from '../engine/recipe/load.js'
import { joinLines } from './results/text.js'
import { TEXT, text } from './schemas.js'
import type { Tool } from './types.js'

interface Entry {
  name: string
  description: string | undefined
  /** Optional ones end in `?`. */
  params: string[]
  error: string | undefined
}

interface Result {
  recipes?: Entry[]
  /** The one recipe that `name` asked for. */
  details?: string
  /** The names that the caller may pass as secrets. */
  secrets: readonly string[]
}

const TEXTS = { type: 'array', items: TEXT } as const

export const listRecipes: Tool<{ query?: string; name?: string }, Result> = {
  name: 'list_recipes',
  description: 'Find recipes for run_recipe (SSH, sudo, installers, git, REPLs, databases), and the names of secrets.',
  inputSchema: {
    type: 'object',
    properties: { query: text('Words to search for.'), name: text("Show this recipe's parameters.") },
  },
  outputSchema: {
    type: 'object',
    properties: {
      recipes: {
        type: 'array',
        items: {
          type: 'object',
          properties: { name: TEXT, description: TEXT, params: TEXTS, error: TEXT },
          required: ['name', 'params'],
        },
      },
      details: TEXT,
      secrets: TEXTS,
    },
    required: ['secrets'],
  },
  annotations: { title: 'List recipes', readOnlyHint: true, openWorldHint: false },

  async execute({ query, name }, { sessions }) {
    const search = sessions.recipeSearch()
    const { secrets } = sessions.settings
    if (name) return { details: describeRecipe(loadRecipe(name, search)), secrets }
    const recipes = findRecipes(search, query).map(({ name, description, params, error }) => ({
      name,
      description,
      params,
      error,
    }))
    return { recipes, secrets }
  },

  render: ({ recipes, details, secrets }) =>
    joinLines(
      details,
      ...(recipes ?? []).map(renderEntry),
      recipes?.length === 0 && 'No recipe has all of those words. Leave out query to see every one.',
      secrets.length > 0 && `Secrets that you may name: ${secrets.join(', ')}`,
    ),
}

// With its parameters on the line, most recipes can be run without asking for the details.
function renderEntry({ name, description = '', params, error }: Entry): string {
  const [summary] = (error ? `does not load: ${error}` : description).split('\n')
  return `${name}(${params.join(', ')})${summary ? `: ${summary}` : ''}`
}
