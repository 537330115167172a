import { Box, render, Text, useApp, useInput } from 'ink'
import { createElement as element, useState } from 'react'
import { features, regions, save } from './menus.mjs'

const ROWS = 5

function Field({ label, preset = '', mask, done }) {
  const [value, setValue] = useState(preset)
  useInput((input, key) => {
    if (key.return) done(value)
    else setValue((old) => (key.backspace || key.delete ? old.slice(0, -1) : old + input))
  })
  const shown = mask ? '*'.repeat(value.length) : value
  return element(Text, null, `${label}: ${shown}`, element(Text, { inverse: true }, ' '))
}

/** The focus shows by colour alone, and nothing says that the list scrolls. */
function Menu({ label, options, preset, done }) {
  const [focus, setFocus] = useState(0)
  const [ticked, setTicked] = useState(preset)
  useInput((input, key) => {
    const option = options[focus]
    if (key.return) done(ticked ?? option)
    else if (key.upArrow) setFocus(Math.max(0, focus - 1))
    else if (key.downArrow) setFocus(Math.min(options.length - 1, focus + 1))
    else if (input === ' ')
      setTicked(ticked.includes(option) ? ticked.filter((it) => it !== option) : [...ticked, option])
  })
  const rows = options.map((option, index) => {
    const tick = ticked ? `[${ticked.includes(option) ? 'x' : ' '}] ` : ''
    return element(Text, { key: option, color: index === focus ? 'green' : undefined }, `  ${tick}${option}`)
  })
  const top = Math.max(0, focus - ROWS + 1)
  return element(Box, { flexDirection: 'column' }, element(Text, null, label), rows.slice(top, top + ROWS))
}

function Confirm({ label, done }) {
  useInput((input) => done(input !== 'n'))
  return element(Text, null, `${label} (Y/n)`)
}

const QUESTIONS = [
  ['name', Field, { label: 'Project name', preset: 'my-app' }],
  ['region', Menu, { label: 'Region', options: regions }],
  ['features', Menu, { label: 'Features', options: features, preset: ['logging'] }],
  ['wipe', Confirm, { label: 'Delete the old database?' }],
  ['owner', Field, { label: 'Owner' }],
  ['password', Field, { label: 'Admin password', mask: true }],
]
const answers = {}

function Wizard() {
  const [index, setIndex] = useState(0)
  const { exit } = useApp()
  const [key, component, props] = QUESTIONS[index]
  const done = (value) => {
    answers[key] = value
    if (index === QUESTIONS.length - 1) exit()
    else setIndex(index + 1)
  }
  return element(component, { key, done, ...props })
}

await render(element(Wizard)).waitUntilExit()
save(answers)
