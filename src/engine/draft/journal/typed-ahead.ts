/** A prompt ends in a mark and a space. With no echo between them, several stand on one line. */
const PROMPT = /[^\n]*?(?:[:?>$#](?: [([][^\n()[\]]*[)\]]:?)?|[)\]]:?(?<=[/|].{1,8})) (?![([])/g

/**
 * The prompts that took `count` lines which were typed before they appeared, read from the output since. Undefined
 * unless there is exactly one for each line. `waits` says that the program is asking something now.
 */
export function promptsIn(output: string, count: number, waits: boolean): string[] | undefined {
  const found = [...output.matchAll(PROMPT)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }))
  const open = waits && found.at(-1)?.end === output.length ? found.slice(0, -1) : found
  // In "Status: fine", something follows that is no prompt.
  const bare = open.filter(({ end }) => /^\n?$/.test(output.charAt(end)) || found.some(({ start }) => start === end))
  return [open, bare].find(({ length }) => length === count)?.map(({ text }) => text)
}
