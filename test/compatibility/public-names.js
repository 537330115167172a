import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import recipeSchema from '../../schema/recipe.schema.json' with { type: 'json' }
import { describeCommand } from '../../src/cli/help.js'
import { Config } from '../../src/dsh/config.js'
import { summarizeRecipe } from '../../src/engine/recipe/catalogue.js'
import * as library from '../../src/index.js'
import { createToolbox } from '../../src/tools/index.js'
import { ROOT } from '../support/cache.js'
import { runCli } from '../support/cli.js'

/** Every name that a program or a stored recipe can depend on, in lists by what they belong to. */
export async function publicNames() {
  const { stdout: help } = await runCli(['--help'])
  const names = {
    exports: Object.keys(library),
    config: Object.keys(Config.dict),
    'format keys': [...new Set(keysIn(recipeSchema))],
  }
  for (const [usage, command] of help.matchAll(/^ {2}([a-z]+).*/gm)) {
    // Where the usage says only OPTION, the command's own help has them.
    const text = usage.includes('[OPTION]') ? describeCommand(command).replace(/^Example.*|`.*`/gm, '') : usage
    names[`command ${command}`] = [...new Set(text.match(/(?<=[ [])--?[a-z][a-z-]*/g))]
  }
  for (const { name, inputSchema, outputSchema } of createToolbox({}, { sandboxed: true }).tools) {
    names[`${name} takes`] = Object.keys(inputSchema.properties)
    names[`${name} gives`] = Object.keys(outputSchema.properties)
  }
  for (const file of readdirSync(join(ROOT, 'recipes'))) {
    const { name, params } = summarizeRecipe(library.loadRecipe(join(ROOT, 'recipes', file)))
    names[`recipe ${name}`] = params.map((param) => param.name)
  }
  return names
}

function keysIn(schema) {
  if (typeof schema !== 'object' || schema === null) return []
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysIn)]
}
