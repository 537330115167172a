import { lstatSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { WINDOWS } from './system.js'

/** macOS has the lowest limit. Node cuts a longer path short without a word. */
const LONGEST_SOCKET_PATH = 103

/** Tells users apart in a temporary folder that they share. On Windows each has a folder of their own. */
export const userId = (): string => String(process.getuid?.() ?? '')

/** Whether a path is a folder, not a link to one, that belongs to this user and is shut to all others. */
export function isPrivateFolder(path: string): boolean {
  const stats = lstatSync(path)
  return stats.isDirectory() && (WINDOWS || (stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0))
}

/**
 * Calls `use` with the address of the socket in `folder`, to listen or connect at once. On Windows it is a named pipe,
 * so give the folder a random name.
 */
export function withSocketAddress<Result>(folder: string, use: (address: string) => Result): Result {
  if (WINDOWS) return use(`\\\\.\\pipe\\dsh-expect-${basename(folder)}`)
  const path = join(folder, 'socket')
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return use(path)
  const cwd = process.cwd()
  process.chdir(dirname(folder))
  try {
    return use(join(basename(folder), 'socket'))
  } finally {
    process.chdir(cwd)
  }
}
