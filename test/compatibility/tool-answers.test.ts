// Callers rely on these names too. They lie inside arguments and results, where released.json does not look.
import { expect, test } from 'vitest'
import { createToolbox } from '../../src/tools/index.js'

const tools = Object.fromEntries(createToolbox().tools.map((tool) => [tool.name, tool]))
const having = (names) => expect.arrayContaining(names.split(' '))

test.each(['exec_command', 'write_stdin'])('the fields of an entry of answers in %s', (name) => {
  const { properties } = tools[name].inputSchema.properties.answers.items
  expect(Object.keys(properties)).toEqual(having('question answer check secret'))
})

test.each(['exec_command', 'write_stdin', 'run_recipe'])('the fields and kinds of a question from %s', (name) => {
  const { properties } = tools[name].outputSchema.properties.question
  expect(Object.keys(properties)).toEqual(having('text kind options checked more buttons focus'))
  expect(properties.kind.enum).toEqual(having('text password confirm select check'))
})

test('the actions of manage_session', () => {
  expect(tools.manage_session.inputSchema.properties.action.enum).toEqual(having('list peek search resize close'))
})
