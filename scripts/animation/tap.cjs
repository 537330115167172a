// Loaded into every Node process of the run. In the wizard's, it saves what is printed, one line of JSON a repaint.
const { appendFileSync } = require('node:fs')

if (process.argv[1]?.endsWith('create-vue')) {
  const write = process.stdout.write.bind(process.stdout)
  let printed = ''
  const save = () => {
    if (printed) appendFileSync(process.env.ANIMATION_LOG, `${JSON.stringify(printed)}\n`)
    printed = ''
  }
  process.stdout.write = (text, ...rest) => {
    printed += text
    setImmediate(save)
    return write(text, ...rest)
  }
  process.on('exit', save)
}
