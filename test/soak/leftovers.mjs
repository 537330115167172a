import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { getHeapCodeStatistics } from 'node:v8'

/** Entries of /proc vanish while they are read. */
function orNothing(read) {
  try {
    return read()
  } catch {
    return ''
  }
}

const procText = (path) => orNothing(() => readFileSync(`/proc/${path}`, 'latin1'))

/** Its id, name, state, parent, group and session. */
const summaryOf = (pid) => procText(`${pid}/stat`).split(' ', 6).join(' ')

/** Our children, reaped or not, and whatever else has `mark` in its environment. */
export function processesLeft(mark) {
  const isOurs = (pid) =>
    procText(`${pid}/status`).includes(`\nPPid:\t${process.pid}\n`) || procText(`${pid}/environ`).includes(mark)
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isOurs(name))
    .map((pid) => `${summaryOf(pid)} ${procText(`${pid}/cmdline`).replaceAll('\0', ' ').slice(0, 60)}`)
}

export function openFiles() {
  return readdirSync('/proc/self/fd').flatMap((fd) => orNothing(() => readlinkSync(`/proc/self/fd/${fd}`)) || [])
}

/** Bytes that survive a collection, with buffers. Code is left out: V8 goes on compiling for thousands of runs. */
export function heapInUse() {
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  const code = getHeapCodeStatistics()
  return heapUsed + arrayBuffers - code.code_and_metadata_size - code.bytecode_and_metadata_size
}
