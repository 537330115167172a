/** One word for a POSIX shell. Always quoted, so that it cannot be read as a keyword or an assignment. */
export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

/** PowerShell also takes typographic quotes for quotes. */
export const quoteForPowerShell = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`
