import { expect, test } from 'vitest'
import { DraftParams } from '../../../src/engine/draft/params.js'
import { titleOf } from '../../../src/engine/draft/title.js'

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
  ['Are you sure you want to write the partition table to disk?', 'write_partition_table'],
  ['Select an End-to-End testing framework:', 'end_to_end_testing_framework'],
  ['Key is valid for? (0)', 'key_valid'],
  ['What is your first and last name?', 'first_and_last_name'],
  ["cp: overwrite 'notes'?", 'overwrite'],
  ['Enter passphrase Passphrase:', 'passphrase'],
  ['Größe:', 'größe'],
  ['Your choice:', 'choice'],
  ['?', 'answer'],
])('%s is answered by %s', (question, name) => {
  expect(new DraftParams().addAnswer({ line: question }, '')).toBe(name)
})

test('a name that is taken gets more words before it gets a number', () => {
  const params = new DraftParams()
  const questions = ['Port:', 'Port for the admin page:', 'Port:']
  expect(questions.map((question) => params.addAnswer({ line: question }, ''))).toEqual([
    'port',
    'admin_page_port',
    'port_2',
  ])
})

test.each([
  ['/usr/bin/node tools/set-up.mjs --db /tmp/x', 'set-up', 'Run node set-up.mjs --db /tmp/x.'],
  ['cd app && GPG_TTY=$(tty) gpg -c note', 'gpg', 'Run gpg -c note.'],
  ['cat list | fzf', 'fzf', 'Run fzf.'],
  ['read -p "Name: " a; echo $a', 'draft', 'Run a script.'],
])('the draft of %s is called %s', (command, name, description) => {
  expect(titleOf({ argv: [], command, cwd: '/' }, [])).toEqual({ name, description })
})
