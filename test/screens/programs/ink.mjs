// Usage: node ink.mjs menu|field|tasks
import { Box, render, Text, useInput } from 'ink'
import { createElement as element } from 'react'

const line = (text, props) => element(Text, props, text)
const SCREENS = {
  menu: [line('Pick a template', { bold: true }), line('  Blank'), line('❯ Blog', { color: 'blue' }), line('  Shop')],
  field: [element(Text, null, 'Project name: my-app', line(' ', { inverse: true }))],
  tasks: [
    line('✔ Install', { color: 'green' }),
    line('❯ Build', { color: 'yellow' }),
    line('  → compiling 12 files', { dimColor: true }),
    line('◼ Deploy'),
  ],
}

function Screen({ name }) {
  useInput(() => {}, { isActive: name !== 'tasks' })
  const frame = name === 'menu' && { borderStyle: 'round', paddingX: 1 }
  return element(Box, { flexDirection: 'column', ...frame }, ...SCREENS[name])
}

render(element(Screen, { name: process.argv[2] }))
setTimeout(() => {}, 99_000)
