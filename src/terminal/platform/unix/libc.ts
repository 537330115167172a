import { createRequire } from 'node:module'
import { type } from 'node:os'
import type { LineModes } from '../../transport.js'
import { attempt } from '../attempt.js'

// Where `c_lflag` lies in `struct termios`, and its ICANON and ISIG bits. The fallback is that of the other BSDs.
const LAYOUTS: Record<string, [number, number, number]> = { Linux: [12, 0x2, 0x1], Darwin: [24, 0x100, 0x80] }
const [LOCAL_FLAGS, ICANON, ISIG] = LAYOUTS[type()] ?? [12, 0x100, 0x80]
const ECHO = 0x8

// Flags that cannot be read must not let a secret be typed, nor a long line be cut.
const UNREADABLE: LineModes = { canonical: false, echo: true }

const POLLIN = 1

const termios = Buffer.alloc(256)
const pollfd = new Int32Array(2)
const functions = new Map<string, (...args: unknown[]) => number>()

/** Calls the C library, which koffi binds at first use. A failure to bind is -1, like any other. */
export function libc(prototype: string, ...args: unknown[]): number {
  let call = functions.get(prototype)
  if (!call) {
    call = bind(prototype)
    functions.set(prototype, call)
  }
  return call(...args)
}

function bind(prototype: string): (...args: unknown[]) => number {
  return (
    attempt(() =>
      createRequire(import.meta.url)('koffi')
        .load(null)
        .func(prototype),
    ) ?? (() => -1)
  )
}

export function readLineModes(fd: number): LineModes {
  if (libc('int tcgetattr(int, void *)', fd, termios) !== 0) return UNREADABLE
  const flags = termios.readUInt32LE(LOCAL_FLAGS)
  return { canonical: (flags & ICANON) !== 0, echo: (flags & ECHO) !== 0 }
}

export function keysSendSignals(fd: number): boolean {
  return libc('int tcgetattr(int, void *)', fd, termios) === 0 && (termios.readUInt32LE(LOCAL_FLAGS) & ISIG) !== 0
}

/** False only if a read is sure to find nothing. Node reports such a read by throwing, which costs more than the rest of a probe. */
export function mayHaveInput(fd: number): boolean {
  pollfd[0] = fd
  pollfd[1] = POLLIN
  return libc('int poll(void *, unsigned long, int)', pollfd, 1, 0) !== 0
}
