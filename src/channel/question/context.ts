/** What is known about a screen beyond its cells. */
export interface Context {
  /** The program reads whole lines, so it takes no arrow keys. */
  canonical: boolean
  /** The terminal itself shows what is typed. */
  echo: boolean
  /** Whether a line was printed after the last input. One that was not may be an earlier question. */
  isNew(line: string): boolean
}
