import { parseArgs } from 'node:util'
import { ShellChoice } from '../../sessions/shells/choice.js'

export async function run(args: string[]): Promise<number> {
  parseArgs({ args })
  console.log(await new ShellChoice().describe())
  return 0
}
