import { parseArgs } from 'node:util'
import { skillFile } from '../../tools/skill.js'
import { SHELL_SKILL } from '../shell-skill.js'

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { shell: { type: 'boolean' } } })
  process.stdout.write(values.shell ? SHELL_SKILL : skillFile())
  return 0
}
