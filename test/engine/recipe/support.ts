import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseRecipe } from '../../../src/engine/recipe/load.js'
import { lookupIn } from '../../../src/engine/recipe/values.js'
import { UsageError } from '../../../src/terminal/errors.js'
import { scratch } from '../../support/scratch.js'

/** Parses YAML text, or an object as JSON. */
export function parse(source) {
  return parseRecipe(typeof source === 'string' ? source : JSON.stringify(source), 'r.yaml', { home: '/nonexistent' })
}

/** The message of the usage error that `action` must throw. */
export function refusalOf(action) {
  try {
    action()
  } catch (error) {
    if (error instanceof UsageError) return error.message
    throw error
  }
  throw new Error('Expected a usage error, and there was none.')
}

export function lookupOf(values, secretNames = []) {
  return lookupIn(
    new Map(Object.entries(values).map(([name, value]) => [name, { value, secret: secretNames.includes(name) }])),
  )
}

/** A scratch folder with these files, by relative path. */
export function folderWith(files) {
  const folder = scratch()
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}
