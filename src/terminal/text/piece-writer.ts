import type { Edit, Piece } from '../pieces.js'

/**
 * Collects pieces, and adds the fillers that keep words apart for patterns where a program moved the cursor instead
 * of printing blanks. A filler for a jump is added only once text follows, so a prompt stays the last line.
 */
export class PieceWriter {
  #pieces: Piece[] = []
  #last = '\n'
  #gap: '' | ' ' | '\n' = ''
  /** Columns that the cursor went back, and may go forward again without making room. */
  #behind = 0
  #atLineStart = true
  /** The cursor's distance from the start of its line, in characters. */
  #column = 0
  #row: number | undefined

  get lastCharacter(): string {
    return this.#last
  }

  take(): Piece[] {
    const pieces = this.#pieces
    this.#pieces = []
    return pieces
  }

  text(text: string): void {
    if (!text) return
    if (this.#gap && text[0] !== '\n' && this.#last !== '\n' && this.#last !== this.#gap) {
      this.#pieces.push({ op: 'filler', text: this.#gap })
    }
    this.#gap = ''
    const end = this.#pieces.length - 1
    if (end >= 0 && typeof this.#pieces[end] === 'string') this.#pieces[end] += text
    else this.#pieces.push(text)
    this.#last = text.charAt(text.length - 1)
    this.#atLineStart = this.#last === '\n'
    const lineStart = text.lastIndexOf('\n') + 1
    this.#column = lineStart > 0 ? text.length - lineStart : this.#column + text.length
    if (lineStart > 0) {
      this.#behind = 0
      this.#row = undefined
    }
    this.#behind = Math.max(0, this.#behind - text.length)
  }

  edit(op: Edit['op'], n = 0): void {
    if (op === 'column' && n === 0 && this.#atLineStart) return
    this.#pieces.push({ op, n })
    if (op === 'column') this.#column = n
    else if (op === 'right') this.#column += n
    else if (op === 'left') this.#column = Math.max(0, this.#column - n)
    if (op === 'right') this.#forward(n)
    // Backspaces all the way are a carriage return.
    else if (op === 'left' && this.#column === 0) this.#jump('\n')
    else if (op === 'left') this.#behind += n
    else if (op === 'column') this.#jump(n === 0 ? '\n' : ' ')
    else if (op === 'row') {
      this.#jump(n === this.#row ? ' ' : '\n')
      this.#row = n
    } else if (op === 'up' || op === 'down' || op === 'restore' || op === 'alternate') {
      this.#jump('\n')
      this.#row = undefined
    } else return
    this.#atLineStart = op === 'column' && n === 0
  }

  #jump(gap: ' ' | '\n'): void {
    if (this.#gap !== '\n') this.#gap = gap
    this.#behind = 0
  }

  #forward(columns: number): void {
    const fresh = columns - this.#behind
    this.#behind = Math.max(0, -fresh)
    if (fresh <= 0 || this.#gap) return
    this.#pieces.push({ op: 'filler', text: ' '.repeat(fresh) })
    this.#last = ' '
  }
}
