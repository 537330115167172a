/** Output that is still kept, between two offsets in bytes. */
export interface Stretch {
  start: number
  end: number
  /** Gives less than was asked for if the disk has lost it. */
  read(from: number, to: number): Buffer
}

/** What is kept of a terminal's output at one moment. */
export interface Kept {
  /** In order. There may be gaps before and between them. */
  stretches: readonly Stretch[]
  /** The size that it would have if nothing had been let go. */
  end: number
  /** The last lines, which may still be redrawn. */
  unfinished: string
}

export function stretchOf(start: number, bytes: Buffer): Stretch {
  return { start, end: start + bytes.length, read: (from, to) => bytes.subarray(from - start, to - start) }
}
