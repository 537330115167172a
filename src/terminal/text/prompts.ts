const ENDS_LIKE_A_PROMPT = /(?:[:?>$#\])»›❯：？]\s*|[^.…\s]\s+)$/
const OPENS_LIKE_A_QUESTION = /^\s*[?◆]\s/
const ENDS_LIKE_A_COMMAND_PROMPT = /(?:[$#>%❯]|^\.\.\.|^\(\w+\)) $|[$#>]$/

/** Whether an unfinished line could be asking for something. Only ever one sign among others. */
export function looksLikePrompt(line: string): boolean {
  return (
    looksLikeCommandPrompt(line) ||
    ENDS_LIKE_A_PROMPT.test(line.slice(-200)) ||
    OPENS_LIKE_A_QUESTION.test(line.slice(0, 200))
  )
}

/** The narrower shape of a shell's or a REPL's prompt, which ordinary output rarely has. */
export function looksLikeCommandPrompt(line: string): boolean {
  return ENDS_LIKE_A_COMMAND_PROMPT.test(line.slice(-200))
}
