import { parseArgs } from 'node:util'
import { skillFile } from '../../tools/skill.js'

export async function run(args: string[]): Promise<number> {
  parseArgs({ args })
  process.stdout.write(skillFile())
  return 0
}
