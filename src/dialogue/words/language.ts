/**
 * What one language calls the things that matter in a dialogue. Each is a list of alternatives for a regex, parted by
 * `|`, in lower case. `~` stands for the rest of a word.
 */
export interface Language {
  yes: string
  no: string
  /** The letters in a hint such as `[y/n]`, as the system's locale data has them. */
  yesKey: string
  noKey: string
  /** Labels of buttons. */
  ok: string
  cancel: string
  /** Labels that lead away from a question: they never accept it, wherever they stand. */
  leave: string
  /** Labels and words that end a list of ticks. */
  done: string
  password: string
  /** The label of a password's second field. */
  again: string
  default: string
  /** Words that turn a question round, so that yes means less of something. */
  turning: string
  destroying: string
  /** Other signs that a yes costs something. They only keep `defaults` from agreeing. */
  losing: string
  /** A no to these loses something. */
  keeping: string
  /** What adds a second thing to a deed, and what shows that it belongs to the first. */
  and: string
  its: string
  /** What shows that a warning adds to the deed that was asked about. */
  also: string
  /** How a question says what goes between the items of a typed list. */
  separated: string
  comma: string
  space: string
  /** Words that ask for text of one's own. */
  naming: string
  /** Words that ask for a choice, and for an option's number. */
  choose: string
  number: string
  /** Words that tell how to answer, and say nothing of what is asked. */
  filler: string
}
