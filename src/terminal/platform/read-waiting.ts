import { readSync } from 'node:fs'
import { attempt } from './attempt.js'

/** Shared, because a listener is done with the bytes when it returns. */
export const readBuffer = Buffer.allocUnsafe(64 * 1024)

/** Fills `readBuffer` with what a non-blocking descriptor holds now, ahead of the event loop. Returns the length. */
export function readWaiting(fd: number): number {
  return attempt(() => readSync(fd, readBuffer)) ?? 0
}
