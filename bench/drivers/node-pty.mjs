// The least that any Node program must do for the work of bench/recipes. Usage: WORK COMMAND
import { createRequire } from 'node:module'

const { spawn } = createRequire(import.meta.url)('node-pty')
const [work, command] = process.argv.slice(2)

// node-pty can lose the last output of a program that exits, so this one is held until its build has been read.
const pty = spawn('sh', ['-c', `${command} && read -r _`], {})
let tail = ''
pty.onData((data) => {
  tail = tail.slice(-40) + data.slice(-40)
  if (work === 'answer' && tail.endsWith('continue? ')) return pty.write('yes\r')
  const build = tail.match(/build (\d+) is live\r\n$/)?.[1]
  if (!build) return
  console.log(JSON.stringify({ captures: { build } }))
  pty.write('\r')
})
pty.onExit(({ exitCode }) => process.exit(exitCode))
