import type { Origin } from './types.js'

const INTERPRETER = /^(?:(?:ba|z|da)?sh|node|python[\d.]*|ruby|perl|npx)$/
/** A description is one line in a list of recipes. */
const LONGEST_COMMAND = 50
const NAMES_LISTED = 4

/** A draft's name and description. A script is known by its own name, and not by its interpreter's. */
export function titleOf({ argv, command }: Origin, params: readonly string[]): { name: string; description: string } {
  const words = (command?.trim().split(/\s+/) ?? argv).map((word) => word.replace(/^\S*[/\\](?=[\w.-]+$)/, ''))
  const [program = '', script = ''] = words
  const name = INTERPRETER.test(program) && /^\w[\w.-]*$/.test(script) ? script.replace(/\.\w+$/, '') : program
  const line = words.join(' ').replace(/\s+/g, ' ')
  const names = params.map((param) => param.replaceAll('_', ' '))
  const listed = names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ' and more' : '')
  return {
    name: /^\w[\w.-]*$/.test(name) ? name : 'draft',
    description: `Run ${line.length > LONGEST_COMMAND ? name : line}${listed && `, and answer its questions: ${listed}`}.`,
  }
}
