// Each is far above what a hand-written recipe needs, and low enough that a refusal takes well under a second.

/** One file. */
export const MAX_RECIPE_BYTES = 256 * 1024
/** A recipe together with the files that it calls or uses. */
export const MAX_TOTAL_BYTES = 2 * MAX_RECIPE_BYTES
/** Lists and maps inside one another, of which a nested step takes two; and the groups of a regex. */
export const MAX_NESTING = 64
/** Words, punctuation and blanks in one file. The parser's time goes with these, more than with bytes. */
export const MAX_TOKENS = 80_000
/** Entries of one list or map. */
export const MAX_ENTRIES = 2000
/** Values in a file, and their characters, once every alias is written out. */
export const MAX_EXPANDED_VALUES = 20_000
export const MAX_EXPANDED_CHARACTERS = 4 * MAX_RECIPE_BYTES
export const MAX_CALL_DEPTH = 16
/** Steps, cases and handlers once every call is inlined, as the state machine has them. */
export const MAX_STEPS = 2000
export const MAX_PATTERN_CHARACTERS = 4096
/** All regexes together, once compiled: `a{1000}` is short to write and has a thousand states. */
export const MAX_REGEX_STATES = 100_000
/** One parameter's value. */
export const MAX_PARAM_CHARACTERS = 1024 * 1024
export const MAX_PARAM_ITEMS = 10_000
