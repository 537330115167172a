const LETTERS = '`abcdefghijklmnopqrstuvwxyz{|}~'
const SYMBOLS = '◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·'

/** The DEC line set, in which curses programs draw boxes with letters. A terminal has two slots for character sets. */
export class LineSet {
  #slots = [false, false]
  #inUse = 0
  #saved = { slots: [false, false], inUse: 0 }

  /** Handles `ESC ( 0` and its relatives, shift-out and shift-in. Says whether the sequence was one of them. */
  obey(sequence: string): boolean {
    if (sequence === '\x0e' || sequence === '\x0f') this.#inUse = Number(sequence === '\x0e')
    else if (sequence[1] === '(' || sequence[1] === ')') this.#slots[Number(sequence[1] === ')')] = sequence[2] === '0'
    else return false
    return true
  }

  get active(): boolean {
    return this.#slots[this.#inUse] === true
  }

  translate(text: string): string {
    return this.active ? text.replace(/[`-~]/g, (letter) => SYMBOLS.charAt(LETTERS.indexOf(letter))) : text
  }

  /** The choice of set is saved and restored with the cursor. */
  save(): void {
    this.#saved = { slots: [...this.#slots], inUse: this.#inUse }
  }

  restore(): void {
    this.#slots = [...this.#saved.slots]
    this.#inUse = this.#saved.inUse
  }

  reset(): void {
    this.#slots = [false, false]
    this.#inUse = 0
    this.save()
  }
}
