import type { Origin } from './types.js'

const INTERPRETER = /^(?:(?:ba|z|da)?sh|node|python[\d.]*|ruby|perl|npx)$/
/** In a longer command line, these only prepare for the program that asks, or feed it. */
const HELPER =
  /^(?:cd|export|echo|printf|cat|ls|find|seq|sleep|mkdir|touch|set|source|read|for|do|done|if|then|fi|while|until)$/
/** A description is one line in a list of recipes. */
const LONGEST_COMMAND = 50
const NAMES_LISTED = 4

/** A draft's name and description. A script is known by its own name, and not by its interpreter's. */
export function titleOf({ argv, command }: Origin, params: readonly string[]): { name: string; description: string } {
  const commands = command?.split(/[;|&\n{}]+/).map((part) => part.trim().split(/\s+/)) ?? [argv]
  const [path = '', ...args] = commands.map(withoutVariables).find(([word]) => word && !HELPER.test(word)) ?? []
  const program = baseName(path)
  const script =
    INTERPRETER.test(program) && /^\w[\w.-]*$/.test(baseName(args[0] ?? '')) && baseName(args.shift() ?? '')
  const name = script ? script.replace(/\.\w+$/, '') : program
  const isName = /^\w[\w.-]*$/.test(name)
  const line = [program, script || [], args].flat().join(' ').replace(/\s+/g, ' ')
  const what = !isName ? 'a script' : line.length > LONGEST_COMMAND ? name : line
  const names = [...new Set(params.map((param) => param.replace(/_\d+$/, '').replaceAll('_', ' ')))]
  const listed = names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ' and more' : '')
  return {
    name: isName ? name : 'draft',
    description: `Run ${what}${listed && `, and answer its questions: ${listed}`}.`,
  }
}

function withoutVariables(words: readonly string[]): string[] {
  return words
    .join('\0')
    .replace(/^(?:\w+=(?:\$\(.*?\)|".*?"|'.*?'|[^\0])*(?:\0|$))+/, '')
    .split('\0')
}

function baseName(path: string): string {
  return path.replace(/^.*[/\\]/, '')
}
