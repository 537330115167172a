import { expect, test } from 'vitest'
import { DraftParams } from '../../../src/engine/draft/params.js'

test.each([
  ['What is your project named?', 'project_name'],
  ['What should the package be called?', 'package_name'],
  ['Name of the database:', 'database_name'],
  ['Would you like to use TypeScript?', 'use_typescript'],
  ['Select a framework:', 'framework'],
  ['Which region do you want?', 'region'],
  ['How many workers? [4]', 'workers'],
  ['Enter current password for root (enter for none):', 'current_password'],
  ['  [2/5] project_slug (my_shop):', 'project_slug'],
  ['This cannot be undone. Delete the old database? [y/N]', 'delete_old_database'],
  ['Größe:', 'größe'],
  ['Your choice:', 'choice'],
  ['?', 'answer'],
])('%s is answered by %s', (question, name) => {
  expect(new DraftParams().addAnswer(question, '')).toBe(name)
})

test('a name that is taken gets more words before it gets a number', () => {
  const params = new DraftParams()
  const questions = ['Port:', 'Port for the admin page:', 'Port:']
  expect(questions.map((question) => params.addAnswer(question, ''))).toEqual(['port', 'admin_page_port', 'port_2'])
})
