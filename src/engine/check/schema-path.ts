import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { packagePath } from '../../terminal/own-folder.js'
import type { Recipe } from '../recipe/types.js'
import type { Warning } from './warning.js'

const EDITOR_LINE = /^\uFEFF?# *yaml-language-server: *\$schema=(?!\w+:\/\/)(.*\S)/

/** An editor looks for the schema from the recipe's own folder, and says little when it is not there. */
export function findBrokenSchemaPath({ file, source }: Recipe): Warning[] {
  return source.split('\n').flatMap((line, index): Warning[] => {
    const path = EDITOR_LINE.exec(line)?.[1]
    if (path === undefined || !existsSync(file) || existsSync(resolve(dirname(file), path))) return []
    const installed = packagePath('schema', 'recipe.schema.json')
    const message = `An editor will not find the schema, since the path counts from this file. Write $schema=${installed}`
    return [{ place: { file, line: index + 1, column: 1 }, rule: 'schema-path', message }]
  })
}
