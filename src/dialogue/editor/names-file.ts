/** Whether an entry is for this file. Any other word of its path could be meant for another question. */
export function namesFile(question: string, path: string): boolean {
  const words = question.trim()
  const names = [path, path.split(/[\\/]/).at(-1)]
  return /^edit$/i.test(words) || names.includes(words) || names.includes(words.replace(/^edit\s+(?:\.{3}\s*)?/i, ''))
}
