import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch } from '../support/scratch.js'

// Wine gives the program on a pseudo-console no standard handles, so these open the console by name.
const PRELUDE = String.raw`
  const fs = require('node:fs')
  const [input, output] = ['CONIN$', 'CONOUT$'].map((name) => fs.openSync('\\\\.\\' + name, 'r+'))
  const keyboard = new (require('node:tty').ReadStream)(input)
  const screen = new (require('node:tty').WriteStream)(output)
  const print = (text) => screen.write(text)
  const ask = (prompt, hidden = false) => new Promise((resolve) => {
    let line = ''
    keyboard.setRawMode(hidden)
    print(prompt)
    keyboard.on('data', function take(text) {
      line += text
      if (!line.includes('\r')) return
      keyboard.off('data', take).pause()
      resolve(line.trim())
    }).resume()
  })
`

/** A scratch folder with these files. A `.js` file is the body of an async function that has `ask`, `print` and `fs`. */
export function folderWith(files) {
  const folder = scratch()
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    writeFileSync(
      join(folder, name),
      name.endsWith('.js') ? `${PRELUDE};(async () => {${text}})().then(() => process.exit())` : text,
    )
  }
  return folder
}
