// Questions that their library draws again once they are answered. The answers go to the file `got`.
import { writeFileSync } from 'node:fs'

const QUESTIONS = [
  ['text', 'Project name'],
  ['confirm', 'Install docs?'],
  ['confirm', 'Delete the old database?'],
  ['password', 'Token'],
  ['text', 'Owner'],
]

async function askAll(ask) {
  const answers = []
  for (const [kind, message] of QUESTIONS) answers.push(await ask(kind, message))
  return answers
}

/** Answered questions stay on the screen, above the open one. */
async function withInk() {
  const { render, Text, useInput } = await import('ink')
  const { createElement: element, useState } = await import('react')
  const answers = []
  const shown = (index, value) =>
    `${QUESTIONS[index][1]} ${QUESTIONS[index][0] === 'password' ? '*'.repeat(value.length) : value}`
  // Ink swaps a handler only some time after it has drawn, so the text must not be kept in the handler's closure.
  let text = ''
  function Wizard() {
    const [, redraw] = useState({})
    useInput((input, key) => {
      const isConfirm = QUESTIONS[answers.length][0] === 'confirm'
      const isDone = isConfirm || key.return
      if (isDone) answers.push(isConfirm ? input !== 'n' : text)
      text = isDone ? '' : text + input
      if (answers.length === QUESTIONS.length) app.unmount()
      else redraw({})
    })
    const lines = answers.map((answer, index) => `✔ ${shown(index, answer)}`)
    return element(Text, null, [...lines, `? ${shown(answers.length, text)}`].join('\n'))
  }
  const app = render(element(Wizard))
  await app.waitUntilExit()
  return answers
}

const isPort = (text) => /^\d+$/.test(text)

const LIBRARIES = {
  async inquirer() {
    const library = await import('@inquirer/prompts')
    return askAll((kind, message) => library[kind === 'text' ? 'input' : kind]({ message, mask: true }))
  },
  async clack() {
    const library = await import('@clack/prompts')
    return askAll((kind, message) => library[kind]({ message }))
  },
  async prompts() {
    const { default: prompts } = await import('prompts')
    return askAll(async (type, message) => (await prompts({ type, message, name: 'it' })).it)
  },
  ink: withInk,
  async 'inquirer-refuses'() {
    const { input } = await import('@inquirer/prompts')
    return [await input({ message: 'Port', validate: (text) => isPort(text) || 'Use digits' })]
  },
  async 'clack-refuses'() {
    const { text } = await import('@clack/prompts')
    return [await text({ message: 'Port', validate: (value) => (isPort(value) ? undefined : 'Use digits') })]
  },
}

const answers = await LIBRARIES[process.argv[2]]()
writeFileSync('got', answers.map((answer) => ({ true: 'yes', false: 'no' })[answer] ?? answer).join(','))
