import { parseArgs } from 'node:util'
import { toMermaid } from '../../engine/check/mermaid.js'
import { loadRecipe } from '../../engine/recipe/load.js'
import { soleRecipe } from '../assignments.js'
import { EXIT_CODES } from '../exit-codes.js'

export async function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true })
  console.log(toMermaid(loadRecipe(soleRecipe('graph', positionals))))
  return EXIT_CODES.completed
}
