import type { OpenFile } from '../../terminal/editor/open-file.js'
import type { Grid } from '../../terminal/screen/grid.js'
import type { Terminal } from '../../terminal/types.js'
import type { Question } from '../types.js'
import type { KeySet } from '../words/key-set.js'
import type { Area } from './area.js'

/** What a look is given. */
export interface Screen {
  terminal: Terminal
  grid: Grid
  /** Where to look. */
  area: Area
  /** The program reads whole lines, so it takes no arrow keys. */
  canonical: boolean
  /** The terminal itself shows what is typed. */
  echo: boolean
  /** What was printed after the last input. Anything else may be an earlier question. */
  recent(): string
  /** The line below the open question that says why it refused an answer. `area` leaves it out. */
  error: string | undefined
  /** The answer that the open question has just refused with an error. Its field may still hold it. */
  refused: string | undefined
  /** The labels of the fields that are being filled, by row. A field may look like plain text once it loses the focus. */
  knownFields: ReadonlyMap<number, string>
}

export const isNew = (line: string, { recent }: Screen): boolean =>
  recent().replace(/\s+/g, '').includes(line.replace(/\s+/g, ''))

/** Makes a reader do its work once for each screen, since several looks build on it. */
export function shared<Result>(read: (screen: Screen) => Result): (screen: Screen) => Result {
  const results = new WeakMap<Screen, Result>()
  return (screen) => {
    if (!results.has(screen)) results.set(screen, read(screen))
    return results.get(screen) as Result
  }
}

/** What a reading rests on, weakest first. */
export const EVIDENCE = {
  /** Words that look like a question, with no caret after them. */
  words: 0,
  /** A colour or bold type, which may be mere decoration. */
  colour: 1,
  /** The cursor, or a caret that the program has drawn. */
  caret: 1,
  /** Pointers, ticks, numbers or a printed set of keys. */
  marks: 2,
  /** A structure that ordinary output does not have: buttons, or a search field with a count. */
  frame: 3,
} as const

/** What a screen shows of one question. Secrets are not masked in it. */
export interface Reading {
  evidence: keyof typeof EVIDENCE
  /** Its first and last row on the screen. */
  region: readonly [top: number, bottom: number]
  kind: Question['kind']
  text: string
  /** The question as it is written, with its default and its `[Y/n]`. */
  written: string
  /** What stands below its field, other than hints about keys. */
  footer?: string | undefined
  /** The row of its field or first line. */
  row: number
  /** What Enter alone would give, if the widget shows that. */
  preset?: string | readonly string[] | undefined
  field?: Field | undefined
  keys?: KeySet | undefined
  list?: List | undefined
  buttons?: Buttons | undefined
  file?: OpenFile | undefined
}

export interface Field {
  /** What seems to be in it already. */
  value: string
  /** Faint text in its place, which goes away at the first key. */
  placeholder?: string | undefined
  /**
   * - `drawn`: a prompt library paints it, so it takes Backspace.
   * - `plain`: a printed prompt, whose reader may take any one key for the whole answer.
   */
  style: 'drawn' | 'plain'
  /** The end of what was read as the question may be the field's text. */
  isUnparted?: boolean | undefined
  /** The columns that it has, where its edges can be seen. */
  width?: number | undefined
}

export interface Option {
  label: string
  /** The row that it is on. */
  row?: number | undefined
  ticked?: boolean | undefined
  /** What to type for it in a numbered list. */
  number?: string | undefined
  /** The name of a group, whose own tick follows the options below it. */
  members?: string[] | undefined
}

export interface List {
  options: Option[]
  /** Labels that stand among the options and are none, as those of disabled entries do. */
  disabled?: string[]
  focus: number | undefined
  /** `all` and `some` are known. A list that scrolls without showing it is `unknown`. */
  inView: 'all' | 'some' | 'unknown'
  /** Why an option's number may not be what the prompt wants. */
  doubt?: string | undefined
  /** The key that ticks an option and unticks it. Where it is Right, Left unticks. */
  tickKey?: string | undefined
  /** How many options a finder has counted, and whether more are arriving. */
  count?: { total: number; loading: boolean } | undefined
}

/** Choices side by side. */
export interface Buttons {
  labels: string[]
  /** The row of each. */
  rows: number[]
  focus: number | undefined
  /** The one that sends a dialog's list or field. */
  accept?: number | undefined
  /** The keys that move between them and the rest of a dialog, where those are not the arrows. */
  byTab?: boolean | undefined
}
