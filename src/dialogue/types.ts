/** What a program asks. A field that the screen leaves in doubt is left out. */
export interface Question {
  /** Its words, without borders, marks or key help. */
  text: string
  kind: 'text' | 'password' | 'confirm' | 'select' | 'check'
  /** The labels of a list that are in view. Columns are two spaces apart. */
  options?: string[]
  checked?: string[]
  /** The list shows that it scrolls. */
  more?: boolean
  buttons?: string[]
  /** The option or button that Enter would take. */
  focus?: string
}

/** A question with all that is needed to answer it. Secrets are not masked in it. */
export interface Form {
  text: string
  /** The question as it is written, with its default and its `[Y/n]`. */
  written: string
  kind: Question['kind']
  /** The row of its field or first line. It stays the same when the screen scrolls. */
  row: number
  field?: Field | undefined
  list?: List | undefined
  buttons?: Buttons | undefined
  /** How a typed confirm spells its answers, and which of them Enter takes. */
  yesNo?: YesNo | undefined
}

export interface YesNo {
  yes: string
  no: string
  others: string[]
  preset: 'Yes' | 'No' | undefined
  /** What stands after the hint. */
  typed: string
}

export interface Field {
  /** What seems to be in it already. */
  value: string
  /** Faint text in its place, which goes away at the first key. */
  placeholder?: string | undefined
  /** Nothing but trying Backspace can tell whether it is empty. */
  doubtful: boolean
  /** A bare prompt, whose reader may act on a key without repainting anything. */
  bare: boolean
}

export interface Option {
  label: string
  ticked?: boolean | undefined
  /** What to type for it in a numbered list. */
  number?: string | undefined
}

export interface List {
  options: Option[]
  focus: number | undefined
  more: boolean
  /** `arrows` moves a focus, `numbers` takes a typed number, and `finder` also narrows the list to what is typed. */
  by: 'arrows' | 'numbers' | 'finder'
  /** The key that ticks an option and unticks it. Where it is Right, Left unticks. */
  tickKey?: string | undefined
  /** Enter takes the one ticked option, not the one in focus. */
  radio?: boolean | undefined
  /** It shows that no option is out of view. */
  complete?: boolean | undefined
  /** Only a colour or bold type marks the focus, and that may be mere decoration. */
  faintFocus?: boolean | undefined
  /** How many options a finder has counted, and whether more are arriving. */
  total?: number | undefined
  loading?: boolean | undefined
}

/** Choices side by side. */
export interface Buttons {
  labels: string[]
  focus: number | undefined
  /** Drawn as `<Ok>` or `[ Ok ]`. Others are reported as options. */
  framed: boolean
  /** The one that sends the dialog's list or field. */
  accept?: number | undefined
}
