/** The mark before a question that is open. */
export const OPEN_MARK = /^\s*(?:\[\?\]|[?◆▲❓])\s+/
/** The mark before one that was answered or given up. */
export const CLOSED_MARK = /^\s*[✔✓√◇✖✗✘×■]\s/

/** Where questions stand one below another, a pointer may mark the open one. */
export const POINTED_AT = /^❯ (?=\S)/

/** Before a field with a caret, it says whether the text so far is valid. */
export const VERDICT = /^\s*[✔✓✗✘]\s+/

export const PAGE = /\s*[[(]page \d+\/\d+[\])]/i

/** What ends a question or a label. */
export const ENDS_IN_ASKING = /(?:[:?：？]|か。)$/

/** A button, as in `<Ok>`, `[ Quit ]` or `[< OK >]`. */
export const FRAMED = /\[[^[\]]*\p{L}[^[\]]+\]|<[^<>]*\p{L}[^<>]*>/gu

export const isButtonRow = (line: { text: string } | undefined): boolean =>
  !!line?.text && !line.text.replace(FRAMED, '').trim()
