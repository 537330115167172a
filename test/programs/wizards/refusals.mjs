// One question that refuses an answer of fewer than eight characters, or with a `!`. It saves what it takes in the file `got`.
import { writeFileSync } from 'node:fs'
import * as clack from '@clack/prompts'
import { editor, input, password } from '@inquirer/prompts'
import Enquirer from 'enquirer'
import prompts from 'prompts'

const [library, type] = process.argv.slice(2)
const message = type === 'text' ? 'Name' : 'Password'
const problem = (text = '') => (text.length < 8 ? 'Too short' : text.includes('!') ? 'Too loud' : undefined)
const validate = (text) => problem(text) ?? true
const question = { type, name: 'value', message, validate }

const ask = {
  clack: () => (type === 'text' ? clack.text : clack.password)({ message, validate: problem }),
  inquirer: () => (type === 'text' ? input : password)({ message, validate, mask: type === 'password' }),
  'inquirer-prefilled': () => input({ message, default: 'some old words '.repeat(8).trim(), prefill: 'editable' }),
  'inquirer-editor': () => editor({ message, validate }),
  enquirer: async () => (await Enquirer.prompt(question)).value,
  'enquirer-default': async () => (await Enquirer.prompt({ ...question, initial: 'anonymous' })).value,
  'enquirer-form': async () => {
    const form = { ...question, type: 'form', message: 'Owner', choices: ['City', 'Name'] }
    return (await Enquirer.prompt({ ...form, validate: ({ Name }) => validate(Name) })).value.Name
  },
  'prompts-default': async () => (await prompts({ ...question, initial: 'anonymous' })).value,
  prompts: async () => (await prompts(question)).value,
}
writeFileSync('got', await ask[library]())
