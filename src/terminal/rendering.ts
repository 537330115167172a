import { ALTERNATE, type Edit, type Piece } from './pieces.js'
import { AlternateScreen } from './text/alternate-screen.js'
import { ClearedScreen } from './text/cleared-screen.js'
import { type Line, VOID } from './text/line.js'
import { Page } from './text/page.js'
import type { Size } from './types.js'

// Unedited text is passed on in batches of this size, so a flood is never split into lines.
const BATCH_CHARS = 32 * 1024

// A screen that follows a clear is compared with the cleared one up to this many screenfuls.
const REPAINT_SCREENS = 4

/** Output as a person would be left looking at it: text that was redrawn appears once, in its last form. */
export class Rendering {
  #emit: (text: string) => void
  #page: Page
  /** Text that follows the page's end and that nothing has edited yet. Undefined while the cursor is elsewhere. */
  #appended: string | undefined = ''
  /** The line that was emitted last, while its newline is still to come. */
  #open: Line | undefined
  #alternate: AlternateScreen | undefined
  #cleared: ClearedScreen | undefined
  /** The cursor has just jumped to the top row, from where erasing downwards clears the screen. */
  #atTop = false

  constructor(size: Size, emit: (text: string) => void) {
    this.#page = new Page(size)
    this.#emit = emit
  }

  write(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      if (typeof piece !== 'string' && piece.op === 'alternate') this.#switchScreen(piece.n)
      else if (!this.#alternate) this.#apply(piece)
      else {
        this.#alternate.add(piece)
        if (this.#alternate.full) this.#revealAlternate()
      }
    }
  }

  /** Emits all that is left. A line that changes afterwards is emitted again. */
  flush(): void {
    if (this.#alternate) {
      // The reader is shown the alternate screen itself, but not the lines that have scrolled off it.
      if (this.#alternate.newLines > this.#page.size.rows) this.#revealAlternate()
      this.#alternate.newLines = 0
    }
    this.#flushPage()
  }

  /** What `flush` would emit. The lines stay open to edits, and are emitted later all the same. */
  preview(): string {
    this.#settle()
    const [emit, open, cleared] = [this.#emit, this.#open, this.#cleared]
    const lines = [...(cleared?.lostTo(this.#page.lines) ?? []), ...(cleared?.scrolled ?? []), ...this.#page.lines]
    const shown = lines.map((line) => line.shown)
    let text = ''
    this.#emit = (more) => {
      text += more
    }
    this.#flushPage()
    for (const [index, line] of lines.entries()) line.shown = shown[index]
    this.#emit = emit
    this.#open = open
    this.#cleared = cleared
    return text
  }

  /** As `flush`, where no more will come. Lines printed on the alternate screen may be a later program's. */
  end(): void {
    if (this.#alternate?.newLines) this.#revealAlternate()
    this.#flushPage()
  }

  #flushPage(): void {
    this.#settle()
    this.#emitCleared()
    const { lines, line: current, column } = this.#page
    let last = lines.length - 1
    while (lines[last] !== current && lines[last]?.text() === '') last--
    for (const line of lines.slice(0, last)) this.#emitLine(line, line.text(), true)
    const final = lines[last] as Line
    this.#emitLine(final, final.text(final === current ? column : 0), false)
  }

  /** The line that the cursor is on. */
  currentLine(): string {
    this.#settle()
    return this.#page.line.text(this.#page.column)
  }

  resize(size: Size): void {
    this.#settle()
    this.#page.size = size
  }

  #apply(piece: Piece): void {
    if (typeof piece === 'string') this.#text(piece)
    else if (piece.op === 'echo') this.#text(piece.text)
    else if ('n' in piece) this.#edit(piece)
  }

  #switchScreen(event: number): void {
    if (event === ALTERNATE.abandoned) this.#revealAlternate()
    this.#alternate = event === ALTERNATE.entered ? (this.#alternate ?? new AlternateScreen()) : undefined
  }

  /** Each part gets a page of its own, so that printed lines do not mingle with the painting under them. */
  #revealAlternate(): void {
    const { painted = [], printed = [] } = this.#alternate?.take() ?? {}
    const isJump = (piece: Piece | undefined): boolean => typeof piece === 'object' && piece.op === 'row'
    for (const part of [painted, printed]) {
      if (part.length === 0) continue
      if (part === painted || isJump(part[0])) this.#turnPage()
      for (const piece of part === printed && isJump(part[0]) ? part.slice(1) : part) this.#apply(piece)
    }
  }

  #turnPage(): void {
    this.#flushPage()
    this.#page = new Page(this.#page.size)
    this.#appended = ''
  }

  #text(more: string): void {
    this.#atTop = false
    const text = this.#cleared ? this.#writeAfterClear(more, this.#cleared) : more
    if (!text) return
    if (this.#appended === undefined && this.#page.atEnd) this.#appended = ''
    if (this.#appended === undefined) this.#writeToPage(text)
    else {
      this.#appended += text
      if (this.#appended.length > BATCH_CHARS + 2 * this.#screenChars) this.#appended = this.#passOn(this.#appended)
    }
  }

  #edit(edit: Edit): void {
    const clears = edit.op === 'eraseScreen' || (edit.op === 'eraseBelow' && this.#atTop && this.#page.column === 0)
    this.#atTop = edit.op === 'row' ? edit.n === 0 : this.#atTop && edit.op === 'column'
    const erasesAfterCursor = edit.op === 'eraseBelow' || (edit.op === 'eraseLine' && edit.n === 0)
    if (this.#appended !== undefined && erasesAfterCursor) return
    this.#settle()
    this.#appended = undefined
    if (clears) this.#clear()
    else this.#page.edit(edit)
  }

  #clear(): void {
    // Many programs clear twice in a row.
    if (this.#cleared?.scrolled.length === 0 && this.#page.lines.every((line) => line.text() === '')) return
    const scrolled = this.#cleared?.scrolled.splice(0) ?? []
    const lines = [...scrolled, ...this.#page.clear()]
    for (const line of this.#cleared?.lostTo(lines) ?? []) this.#emitLine(line, line.text(), true)
    this.#cleared = new ClearedScreen(lines, REPAINT_SCREENS * this.#screenChars)
  }

  /** Takes as much text as could belong to a repaint, and returns the rest. */
  #writeAfterClear(text: string, cleared: ClearedScreen): string {
    const taken = text.slice(0, cleared.charsLeft).replace(/[\ud800-\udbff]$/, '')
    cleared.charsLeft -= taken.length
    this.#page.write(taken)
    for (const line of this.#page.takeScrolled()) cleared.scrolled.push(line)
    if (taken.length < text.length) this.#emitCleared()
    return text.slice(taken.length)
  }

  #emitCleared(): void {
    const cleared = this.#cleared
    if (!cleared) return
    this.#cleared = undefined
    for (const line of [...cleared.lostTo(this.#page.lines), ...cleared.scrolled])
      this.#emitLine(line, line.text(), true)
  }

  get #screenChars(): number {
    return this.#page.size.rows * this.#page.size.cols
  }

  #settle(): void {
    if (!this.#appended) return
    this.#writeToPage(this.#appended.length > 2 * this.#screenChars ? this.#passOn(this.#appended) : this.#appended)
    this.#appended = ''
  }

  #writeToPage(text: string): void {
    this.#page.write(text)
    for (const line of this.#page.takeScrolled()) this.#emitLine(line, line.text(), true)
  }

  /** Emits the page and all of `text` but a screenful, which it returns. */
  #passOn(text: string): string {
    const { size } = this.#page
    let cut = text.length
    for (let row = 0; row <= size.rows && cut > 0; row++) cut = text.lastIndexOf('\n', cut - 1)
    if (text.length - cut > 2 * this.#screenChars || cut < 0) {
      const lineStart = text.lastIndexOf('\n', text.length - this.#screenChars) + 1 || -this.#page.column
      cut = text.length - this.#screenChars
      cut -= (cut - lineStart) % size.cols
      if (/[\udc00-\udfff]/.test(text.charAt(cut))) cut--
    } else cut++
    this.#appended = ''
    const firstLineEnd = text.indexOf('\n') + 1
    // The first line may continue an edited one, so it has to go through the page.
    const head = firstLineEnd > 0 && firstLineEnd <= cut && firstLineEnd < BATCH_CHARS ? firstLineEnd : 0
    this.#writeToPage(text.slice(0, head))
    this.#flushPage()
    this.#page = new Page(size)
    this.#open = undefined
    this.#emit(withoutVoids(text.slice(head, cut)))
    return text.slice(cut)
  }

  #emitLine(line: Line, content: string, finished: boolean): void {
    const text = content.includes(VOID) ? withoutVoids(content) : content
    const { shown } = line
    const isOpen = line === this.#open
    if (!isOpen && shown !== undefined && shown.trimEnd() === text.trimEnd()) return
    if (!isOpen && text === '' && (!finished || content !== '')) return
    let fresh = this.#open ? `\n${text}` : text
    if (isOpen && shown !== undefined) {
      if (text.startsWith(shown)) fresh = text.slice(shown.length)
      else if (text.trimEnd() === shown.trimEnd() || (text === '' && finished)) fresh = ''
    }
    line.shown = text
    this.#open = finished ? undefined : line
    if (finished || fresh) this.#emit(finished ? `${fresh}\n` : fresh)
  }
}

function withoutVoids(text: string): string {
  return text.includes(VOID) ? text.replace(/^ *\0[\0 ]*(?:\n|$)|\0+/gm, '') : text
}

/** Renders pieces at once. Where they begin inside a full-screen program that then leaves, its part is left out. */
export function render(pieces: readonly Piece[], size: Size): string {
  let text = ''
  const rendering = new Rendering(size, (more) => {
    text += more
  })
  const turn = pieces.find((piece): piece is Edit => typeof piece !== 'string' && piece.op === 'alternate')
  rendering.write(turn?.n === ALTERNATE.left ? pieces.slice(pieces.indexOf(turn)) : pieces)
  rendering.end()
  return text
}
