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
    /** `n` is 1 when a full-screen program takes over, 0 when it leaves. */
    | 'alternate'
  n: number
}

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
