/** What is known about a screen beyond its cells. */
export interface Context {
  /** The program reads whole lines, so it takes no arrow keys. */
  canonical: boolean
  /** The terminal itself shows what is typed. */
  echo: boolean
  /** What was printed after the last input. Anything else may be an earlier question. */
  recent(): string
}

export const isNew = (line: string, context: Context): boolean =>
  context.recent().replace(/\s+/g, '').includes(line.replace(/\s+/g, ''))
