import { closeSync, openSync } from 'node:fs'
import { WINDOWS } from './system.js'

/** Whether this process could open that many more files. */
export function hasSpareDescriptors(count: number): boolean {
  if (WINDOWS) return true
  const opened: number[] = []
  try {
    while (opened.length < count) opened.push(openSync('/dev/null', 'r'))
    return true
  } catch (error) {
    return !['EMFILE', 'ENFILE'].includes((error as NodeJS.ErrnoException).code ?? '')
  } finally {
    for (const fd of opened) closeSync(fd)
  }
}
