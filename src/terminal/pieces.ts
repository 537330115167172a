/** A cursor movement or erasure. `n` is the sequence's count, mode or zero-based position. */
export interface Edit {
  op:
    | 'left'
    | 'right'
    | 'up'
    | 'down'
    | 'column'
    | 'row'
    | 'eraseLine'
    | 'eraseBelow'
    | 'eraseScreen'
    | 'eraseChars'
    | 'deleteChars'
    | 'insertChars'
    | 'save'
    | 'restore'
    /** `n` is one of `ALTERNATE`. */
    | 'alternate'
  n: number
}

/** What has happened to the alternate screen. It is `abandoned` by a program that ends without leaving it. */
export const ALTERNATE = { left: 0, entered: 1, abandoned: 2 } as const

/** A `filler` is blank space that stands for a movement, and only patterns see it. Only people see an `echo`. */
export interface OneSided {
  op: 'filler' | 'echo'
  text: string
}

/** Output with its escape sequences understood. A string holds printable text, tabs and LF only. */
export type Piece = string | Edit | OneSided

/** The part of a piece that patterns see. */
export function plainTextOf(piece: Piece): string {
  if (typeof piece === 'string') return piece
  return piece.op === 'filler' ? piece.text : ''
}

const MOVING_BACK = new Set(['left', 'up', 'column', 'row', 'restore', 'alternate'])

/** After such a piece, text may be drawn over other text. */
export function movesBack(piece: Piece): boolean {
  return typeof piece !== 'string' && MOVING_BACK.has(piece.op)
}
