import { parseArgs } from 'node:util'
import { ShellChoice } from '../../terminal/shells/choice.js'

export async function run(args: string[]): Promise<number> {
  parseArgs({ args })
  console.log(await new ShellChoice().describe())
  return 0
}
