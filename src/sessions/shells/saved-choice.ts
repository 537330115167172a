import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf, UsageError } from '../../terminal/errors.js'

const FORMAT_VERSION = 1

export const RESET_HINT = 'Choose again with /shell NAME, or forget the choice with /shell reset.'

export function readSavedChoice(file: string): string | undefined {
  let saved: { version?: unknown; shell?: unknown } | null
  try {
    if (!statSync(file, { throwIfNoEntry: false })) return undefined
    saved = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''))
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw new UsageError(`Cannot read the saved shell in ${file}: ${messageOf(error)}. ${RESET_HINT}`)
  }
  if (saved?.version === FORMAT_VERSION && typeof saved.shell === 'string') return saved.shell
  const problem =
    typeof saved?.version === 'number' && saved.version > FORMAT_VERSION
      ? `it has format version ${saved.version}, and this dsh-expect reads version ${FORMAT_VERSION}`
      : `expected { "version": ${FORMAT_VERSION}, "shell": "NAME" }`
  throw new UsageError(`Cannot read the saved shell in ${file}: ${problem}. ${RESET_HINT}`)
}

/** Replaces the file in one step, because other processes read it before each command. */
export function saveChoice(file: string, shell: string): void {
  mkdirSync(dirname(file), { recursive: true })
  const draft = `${file}.${randomUUID()}`
  try {
    writeFileSync(draft, `${JSON.stringify({ version: FORMAT_VERSION, shell })}\n`)
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
}
