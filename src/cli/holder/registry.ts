// Where commands find holders. One private folder has, for each holder:
//   ID/                   its socket, spill files, and the ids of its programs
//   name-NAME/ID.json     its record
// A name is claimed by renaming a folder that holds the record, which fails while another record is there. A record is
// removed by its ID, so a command that clears a dead holder away cannot remove the one that has just replaced it.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { UsageError } from '../../terminal/errors.js'
import { ownFolder } from '../../terminal/own-folder.js'
import { attempt, isPrivateFolder, type Mark, userId } from '../../terminal/platform/index.js'
import { HolderError } from './error.js'

/** Later versions read this too, so a field is never removed or changed. */
export interface HolderRecord {
  id: string
  name: string
  version: string
  /** Where its program was started. */
  cwd: string
  /** What every process that it starts inherits. */
  mark: Mark
  /** A command and the holder each show one of these first. A Windows pipe has no folder to protect it. */
  keys: { client: string; holder: string }
}

const PREFIX = 'name-'
const NAME = String.raw`^[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.-]{0,58}[\p{L}\p{M}\p{N}_-])?$`

export function checkName(name: string): string {
  // The plain case spares compiling the Unicode classes.
  if (/^\w[\w-]{0,59}$/.test(name) || new RegExp(NAME, 'u').test(name)) return name
  throw new UsageError(
    `A terminal's name has up to 60 letters, digits, "-", "_" and ".", and begins with a letter or digit. Found ${JSON.stringify(name)}.`,
  )
}

/** Loading `node:crypto` for this would add a tenth to the time of a `send`. */
const hashOf = (text: string) =>
  Buffer.from(text)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5)
    .toString(16)

export class Registry {
  readonly folder: string

  constructor() {
    const home = resolve(attempt(ownFolder) ?? '/')
    this.folder = resolve(tmpdir(), `dsh-expect-${userId()}-${hashOf(home)}`)
  }

  folderOf(id: string): string {
    return join(this.folder, id)
  }

  find(name: string): HolderRecord | undefined {
    const entry = PREFIX + checkName(name)
    return this.#exists() ? this.#read(entry) : undefined
  }

  all(): HolderRecord[] {
    const entries = this.#exists() ? readdirSync(this.folder).sort() : []
    return entries.filter((entry) => entry.startsWith(PREFIX)).flatMap((entry) => this.#read(entry) ?? [])
  }

  /** Makes the folder of a new holder. */
  prepare(id: string): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    this.#exists()
    mkdirSync(this.folderOf(id), { mode: 0o700 })
  }

  /** False if another holder has the name. */
  claim(record: HolderRecord): boolean {
    const draft = join(this.folderOf(record.id), 'record')
    const target = join(this.folder, PREFIX + record.name)
    mkdirSync(draft, { recursive: true, mode: 0o700 })
    writeFileSync(join(draft, `${record.id}.json`), JSON.stringify(record), { mode: 0o600 })
    // Windows does not rename onto a folder, even an empty one.
    attempt(() => rmdirSync(target))
    try {
      renameSync(draft, target)
      return true
    } catch (error) {
      if (['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(String((error as NodeJS.ErrnoException).code))) return false
      throw error
    }
  }

  noteProgram(id: string, pid: number, held: boolean): void {
    const path = join(this.folderOf(id), `${pid}.pid`)
    attempt(() => (held ? writeFileSync(path, '') : rmSync(path)))
  }

  programsOf(id: string): number[] {
    const files = attempt(() => readdirSync(this.folderOf(id))) ?? []
    return files.filter((file) => file.endsWith('.pid')).map((file) => Number.parseInt(file, 10))
  }

  /** Keeps a holder's files from those who clean the temporary folder by age. */
  touch({ id, name }: HolderRecord): void {
    const now = new Date()
    for (const path of [join(PREFIX + name, `${id}.json`), id, join(id, 'socket')]) {
      attempt(() => utimesSync(join(this.folder, path), now, now))
    }
  }

  remove({ id, name }: HolderRecord): void {
    const named = join(this.folder, PREFIX + name)
    attempt(() => rmSync(join(named, `${id}.json`)))
    attempt(() => rmdirSync(named))
    attempt(() => rmSync(this.folderOf(id), { recursive: true, force: true }))
  }

  #read(entry: string): HolderRecord | undefined {
    const folder = join(this.folder, entry)
    return attempt(() => JSON.parse(readFileSync(join(folder, readdirSync(folder)[0] ?? ''), 'utf8')))
  }

  /** Throws for a folder that somebody else could have filled. */
  #exists(): boolean {
    const isPrivate = attempt(() => isPrivateFolder(this.folder))
    if (isPrivate !== false) return isPrivate === true
    throw new HolderError(
      `${this.folder} is not a private folder of yours, so it was not used. Remove it, or set TMPDIR to another folder.`,
    )
  }
}
