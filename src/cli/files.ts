import { createReadStream } from 'node:fs'
import { MAX_PARAM_CHARACTERS } from '../engine/recipe/limits.js'
import { toParamValue } from '../engine/recipe/param-value.js'
import type { Param, Recipe } from '../engine/recipe/types.js'
import { quote } from '../engine/recipe/wording.js'
import { messageOf, UsageError } from '../terminal/errors.js'
import { type Assignment, parseAssignment } from './assignments.js'

// A character takes at most this many bytes, so a larger file cannot fit a parameter.
const MOST_BYTES = 4 * MAX_PARAM_CHARACTERS

/** Reads `--file name=PATH` options. A list gets the file's lines, and `text` all of it. `-` is standard input. */
export async function readFileOptions(recipe: Recipe, options: readonly string[] = []): Promise<Assignment[]> {
  if (options.filter((option) => option.endsWith('=-')).length > 1) {
    throw new UsageError('Only one --file can read standard input.')
  }
  const assignments: Assignment[] = []
  for (const option of options) {
    if (!/=./.test(option)) throw new UsageError(`--file takes name=PATH, found ${quote(option)}.`)
    const { name, key, value: path } = parseAssignment(recipe, option)
    const text = await readTextFor(`--file ${name}`, String(path))
    assignments.push({ name, key, value: valueFor(name, recipe.params.get(name) as Param, text) })
  }
  return assignments
}

/**
 * Empty lines at the end are always dropped. Other blanks and `#` may be meant, as in commands for a console, so they
 * are dropped only where the parameter would refuse them.
 */
function valueFor(name: string, param: Param, text: string): string | string[] {
  const written = text.split(/\r\n?|\n/)
  if (param.type === 'text') return written.join('\n')
  written.length = written.findLastIndex((line) => line.trim() !== '') + 1
  const isAllowed = (line: string) => allows(name, param, line)
  const lines = param.type === 'map' ? written : written.flatMap((line) => tidy(line, isAllowed, param.secret) ?? [])
  if (lines.length === 0 && param.required) {
    throw new UsageError(`--file ${name}: the file ${written.length > 0 ? 'has only comments' : 'is empty'}.`)
  }
  return param.type === 'list' ? lines : lines.join('\n')
}

/** The line as the parameter takes it, or nothing for a comment or an empty line. One that is wrong stays as it is. */
function tidy(line: string, isAllowed: (line: string) => boolean, secret: boolean): string | undefined {
  if (isAllowed(line)) return line
  const trimmed = line.trim()
  if (isAllowed(trimmed)) return trimmed
  if (trimmed === '') return undefined
  // A secret may well hold a #, and a part of it must not be typed.
  if (secret) return line
  if (trimmed.startsWith('#')) return isAllowed('#') ? line : undefined
  // After a quote, the # may be inside it.
  const value = /^([^"'#]*\s)#/.exec(trimmed)?.[1]?.trimEnd()
  return value !== undefined && isAllowed(value) && !isAllowed(`${value} #`) ? value : line
}

function allows(name: string, param: Param, value: string): boolean {
  try {
    toParamValue(name, param, value, param.secret)
    return true
  } catch {
    return false
  }
}

/** Reads a file, or standard input for `-`. An error begins with `subject`. */
export function readTextFor(subject: string, path: string): Promise<string> {
  return readText(path).catch((error: unknown) => {
    throw new UsageError(`${subject}: cannot read ${path}: ${reasonOf(error)}.`)
  })
}

function reasonOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException
  return code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : messageOf(error)
}

async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    bytes += chunk.length
    if (bytes > MOST_BYTES) throw new Error(`it has more than ${MAX_PARAM_CHARACTERS} characters, which is the limit`)
    chunks.push(chunk)
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch {
    throw new Error('it is not UTF-8. Save it as UTF-8')
  }
}
