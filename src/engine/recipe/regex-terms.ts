/** One piece of a regex. */
export interface Term {
  /** A character, an escape, a class, or the opening of a group. */
  source: string
  quantifier: string
  /** A group's alternatives. */
  branches?: Term[][]
}

const TERM =
  /(\(\?[a-zA-Z-]+\)|\((?:\?P?<\w+>|\?[a-zA-Z-]*:)?|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\\[pPx]\{[^}]*\}|\\[pP]\w|\\x\w\w|\\Q.*?(?:\\E|$)|\\.|.)((?:[*+?]|\{\d+(?:,\d*)?\})\??)?/gsu

/** A regex's alternatives, to judge its shape or size. Whether it is valid is for the compiler to say. */
export function termsOf(source: string): Term[][] {
  const top: Term = { source: '', quantifier: '', branches: [[]] }
  const open = [top]
  for (const [, text = '', quantifier = ''] of source.matchAll(TERM)) {
    const group = open.at(-1) ?? top
    if (text === '|') {
      group.branches?.push([])
    } else if (text === ')') {
      group.quantifier = quantifier
      open.pop()
    } else {
      const opens = text.startsWith('(') && !text.endsWith(')')
      const term: Term = { source: text, quantifier, branches: opens ? [[]] : undefined }
      group.branches?.at(-1)?.push(term)
      if (opens) open.push(term)
    }
  }
  return top.branches ?? []
}
