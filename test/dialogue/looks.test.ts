import { describe, expect, test } from 'vitest'
import { describeQuestion } from '../../src/dialogue/describe.js'
import { findOption, labelFor } from '../../src/dialogue/labels.js'
import { readQuestion } from '../../src/dialogue/question.js'
import {
  ALTERNATE,
  bold,
  cursorAt,
  cyan,
  dim,
  green,
  HIDE,
  inverse,
  LINES,
  on,
  showing,
  underline,
} from '../channel/support.js'

const read = async (screen, modes) => readQuestion((await showing(screen, modes)).terminal)
const rows = (...lines) => lines.join('\n')
const menu = (...lines) => HIDE + rows(...lines)
const box = (...lines) => {
  const width = (line) => line.replace(/\x1b\[[\d;]*m/g, '').length
  const inside = lines.map((line) => `│ ${line}${' '.repeat(30 - width(line))}│`)
  return ALTERNATE + rows(`┌─┤ Setup ├${'─'.repeat(21)}┐`, ...inside, `└${'─'.repeat(31)}┘`)
}

describe('a line', () => {
  test.each([
    ['Name: ', { text: 'Name:', kind: 'text' }],
    ['old output\npackage name: (demo) ', { text: 'package name: (demo)', kind: 'text' }],
    ['What is your name?\n', { text: 'What is your name?', kind: 'text' }],
    ['Your name:\n> ', { text: 'Your name:', kind: 'text' }],
    ['Which port? Press Enter for 80.\n> ', { text: 'Which port? Press Enter for 80.', kind: 'text' }],
    ['Which port? Leave empty for 80.\n> ', { text: 'Which port? Leave empty for 80.', kind: 'text' }],
    ['Go on? [Y/n] ', { text: 'Go on?', kind: 'confirm', focus: 'Yes' }],
    ['Go on (y/n) [n]: ', { text: 'Go on', kind: 'confirm', focus: 'No' }],
    ['Connect (yes/no/[fingerprint])? ', { text: 'Connect', kind: 'confirm' }],
    ['Stage this hunk [y,n,q,a]? ', { text: 'Stage this hunk', kind: 'select', options: ['y', 'n', 'q', 'a'] }],
    ['Weiter? [J/n] ', { text: 'Weiter?', kind: 'confirm', focus: 'Yes' }],
    ['Exists: [s]kip, a[b]ort? ', { text: 'Exists:', kind: 'select', options: ['skip', 'abort'] }],
    ['Author name(s) and file(s): ', { text: 'Author name(s) and file(s):', kind: 'text' }],
    ['Owner [N/A]: ', { text: 'Owner [N/A]:', kind: 'text' }],
    ['Step (1/2): ', { text: 'Step (1/2):', kind: 'text' }],
    ['Mail: \nChecking the database:\n', undefined],
    ['Server started\n', undefined],
    ['1. Open the page\n2. Copy the token\nToken: ', { text: 'Token:', kind: 'text' }],
    ['1) red\n2) blue\nColour: 1\nOwner: ', { text: 'Owner:', kind: 'text' }],
    ['> a quotation\n  goes on\nReply: ', { text: 'Reply:', kind: 'text' }],
    ['┌────┐\n│ Hi │\n└────┘\nName: ', { text: 'Name:', kind: 'text' }],
    ['', undefined],
  ])('%j', async (screen, question) => {
    expect(await read(screen, LINES)).toEqual(question)
  })

  test('is a password when the terminal hides it, whatever it says', async () => {
    expect(await read('Key: ', { canonical: true, echo: false })).toEqual({ text: 'Key:', kind: 'password' })
    expect((await read('Password: ', LINES)).kind).toBe('text')
  })

  test('is a password too by its words, where the program does its own echo', async () => {
    expect((await read('Password: ***\nRetype to verify: ')).kind).toBe('password')
    expect((await read('API token: ')).kind).toBe('password')
    expect((await read('Token name: ')).kind).toBe('text')
    expect((await read('Mail: a@b.c\nRetype to verify: ')).kind).toBe('text')
  })

  test.each([
    ['a faint default', `? ${bold('Name')} ${dim('(app)')} `, 'Name'],
    ['a prefilled default', `? ${bold('Name')} ${cyan('app')}`, 'Name'],
    ['a parting sign', '? Name › app', 'Name'],
    ['a plain prefilled default', 'Size: 127M', 'Size:'],
    ['a field beside a bar', menu('◇  Old', '│  done', '│', '◆  Name', '│  app█', '└'), 'Name'],
    ['a field below a header', menu('Name', `> ${inverse('T')}${dim('ype here')}`, '', dim('enter submit')), 'Name'],
    ['a field below a pointer', menu('✔ Old', 'done', '', '❯ Name', 'app█'), 'Name'],
    ['our cursor left below its frame', rows('◆  Name', '│  app█', '└', ''), 'Name'],
    ['an icon, and its field on the next row', rows('🎤 Name', '   app'), '🎤 Name'],
    ['words that go on in the next row', rows(`? ${'word '.repeat(15)}`, 'name: '), `${'word '.repeat(15)}name:`],
    ['a mark, and an empty field on the next row', rows('? Name', ' '), 'Name'],
    ['an underscore for a caret', menu('◆  Name', '│  app_', '└'), 'Name'],
    ['a caret over its default', menu('✔ Name: █pp'), 'Name:'],
    ['earlier answers that line up with it', menu('✔ big', '✗ Delete: ', '✔ Name: app█'), 'Name:'],
    ['a bold title above', menu('Old', bold('Name'), `Owner: app${inverse(' ')}`), 'Owner:'],
    ['a faint label', `prompt: ${dim('name:')} `, 'prompt: name:'],
    ['a count on the next row', rows('? Kind: ', 'big', '? Name:', ' (0) '), 'Name:'],
    ['a sign of validity', menu('✔ Name: app█'), 'Name:'],
    ['an answered list above', rows('? Size:', ' > big', '   small', '', '? Name: '), 'Name:'],
    ['indented output above a prompt', rows('  at main', '  at run', '> 1 + 1'), '>'],
  ])('with %s', async (_, screen, text) => {
    expect(await read(screen)).toEqual({ text, kind: 'text' })
  })

  test.each([['Need help?'], ['Tip: it is quick'], ['', 'Keep the old one too? (y/n)']])(
    'is no question where it may be the footer of an open one: %s %s',
    async (...footer) => {
      expect(await read(menu('? Upgrade now? (y/N) ‣ false', ...footer))).toBeUndefined()
    },
  )
})

describe('a list', () => {
  const options = ['red', 'green', 'blue']

  test.each([
    ['a pointer', menu('✔ Name shop', '? Colour (Use arrow keys)', '  red', '❯ green', '  blue')],
    ['a pointer of its own', menu('Colour', '  red', '✦ green', '  blue')],
    ['help in brackets', menu('? Colour  [Use arrows to move, type to filter]', '  red', '> green', '  blue')],
    ['help above', menu('Use the arrow keys to navigate: ↓ ↑', '? Colour', '    red', '  ▸ green', '    blue')],
    ['a dot', menu('◆  Colour', '│  ○ red', `│  ● green ${dim('(calm)')}`, '│  ○ blue', '└')],
    ['a bold title just above', menu(bold('Colour'), 'red', inverse('green'), 'blue')],
    ['the cursor in its highlight', ALTERNATE + rows('Colour', '', 'red', inverse('green'), 'blue') + cursorAt(3, 2)],
    ['a cross that moves', menu('Colour', '( ) red', '(x) green', '( ) blue')],
    ['reverse video', menu('Colour', '', 'red', inverse('green'), 'blue')],
    ['colour alone', menu('Colour', '  red', `  ${cyan('green')}`, '  blue')],
    ['an underline', menu('? Colour …', '  red', `  ${underline('green')}`, '  blue')],
    ['a separator', menu('? Colour', '  red', ' ──────', '❯ green', '  --- cold ---', '  blue')],
    ['a bar', menu('┃ Colour', '┃   red', '┃ > green', '┃   blue', '', '↑ up • ↓ down • enter submit')],
    [
      'brackets inside its help',
      menu('Size big', 'Colour (Space to select (all), Enter)', '  red', '‣ green', '  blue'),
    ],
    ['a description that asks', menu('? Colour', '  red', '❯ green', '  blue', 'Calm?', '↑↓ navigate • ⏎ select')],
    ['padded numbers', rows('Colour', '[0 ] red', '[1 ] green', '[10] blue', 'Choice [1]: ')],
    ['keys on the line of its prompt', rows('Colour', '[R] red  [G] green  [B] blue (default is "G"): ')],
    ['a default number', rows('Colour', '1 - red', '2 - green', '3 - blue', 'Choose from 1, 2, 3 [2]: ')],
  ])('with %s', async (_, screen) => {
    expect(await read(screen)).toEqual({ text: 'Colour', kind: 'select', options, focus: 'green' })
  })

  test.each([
    ['a disabled entry', menu('? Colours', ' ◉ red', '- grey (disabled)', '❯◯ green', ' ◯ blue')],
    ['circles', menu('? Colours', ' ◉ red', '❯◯ green', ' ◯ blue')],
    ['brackets', menu('Colours', '  [x] red', '> [ ] green', '  [ ] blue')],
    ['squares', menu('◆  Colours', `│  ◼ ${dim('red')}`, '│  ◻ green', `│  ◻ ${dim('blue')}`, '└')],
    ['dots', menu('Colours', '  ✓ red', '> • green', '  • blue', '', 'x toggle • enter submit')],
    [
      'grey check marks',
      menu('? Colours', `${green('✔')} red`, `${dim('✔')} ${underline('green')}`, `${dim('✔')} blue`),
    ],
  ])('ticked with %s', async (_, screen) => {
    expect(await read(screen)).toEqual({ text: 'Colours', kind: 'check', options, checked: ['red'], focus: 'green' })
  })

  test('with entries that go on at the margin', async () => {
    const note = 'long '.repeat(14)
    const question = await read(menu('? Colour', `  red: ${note}`, 'and so on', `❯ green: ${note}`, 'and on', '  blue'))
    expect(question.options.map((label) => label.split(':')[0])).toEqual(options)
  })

  test('with letters for numbers', async () => {
    const question = await read('Colour\na. red\nb. green\nc. blue\n> ', LINES)
    expect(question).toEqual({ text: 'Colour', kind: 'select', options })
  })

  test.each(['Bundle name [App]:', 'Name the bundle.'])(
    'that was answered is not taken for the question %j',
    async (next) => {
      const question = await read(rows('Colour:', '  [0] red', '  [1] green', '> 1', '', next, '> '), LINES)
      expect(question?.options).toBeUndefined()
    },
  )

  test('in a frame, with key help that has wrapped, is no card', async () => {
    const lines = ['◆  Colour', '│', '│  Search: _', '│  ● red', '│  ○ green', '│  ↑/↓ to select • Enter: confirm •']
    expect(await read(menu(...lines, 'Type: to search', '└'))).toMatchObject({
      options: ['red', 'green'],
      focus: 'red',
    })
  })

  test('numbered in columns', async () => {
    const question = await read('1) red\t 3) blue\n2) green\nColour: ', LINES)
    expect(question).toEqual({ text: 'Colour:', kind: 'select', options })
  })

  test.each([
    ['an arrow', menu('? Colour', '❯ red', '↓ green')],
    ['a thin arrow', menu('? Colour', ' › red', '⭣  green')],
    ['an ellipsis', menu('◆  Colour', '│  ● red', '│  ○ green', '│  ...')],
    ['a page number', menu('Colour: [Page 1/2]', '> red', '  green')],
    ['a scroll bar', HIDE + box('Colour', '', `${inverse('red  ')} ↑`, 'green ↓', '', '<Ok>')],
  ])('shows that it scrolls with %s', async (_, screen) => {
    expect(await read(screen)).toMatchObject({ options: ['red', 'green'], more: true, focus: 'red' })
  })

  test('with a search field and a count', async () => {
    const screen = rows('▌ blue', `▌┃${'green'}`, `▌ ${on(236, 'red')}`, '  3/3 (1) ────', 'Colours> ')
    expect(await read(screen)).toMatchObject({ text: 'Colours', kind: 'check', checked: ['green'], focus: 'red' })
  })

  test.each([
    ['above', rows('Size: big', 'Colour> ', 'red', inverse('green'), 'blue') + cursorAt(1, 8)],
    ['below', rows('  red', `> ${on(236, 'green')}`, '  blue', 'Colour> ')],
  ])('with a search field %s it, which is no place for an answer', async (_, screen) => {
    expect(await read(screen)).toEqual({ text: 'Colour>', kind: 'select', options, focus: 'green' })
  })

  test('has no focus when two rows stand out', async () => {
    expect((await read(menu('? Colour', `◯ ${cyan('red')}`, `◯ ${bold('green')}`, '◯ blue'))).focus).toBeUndefined()
  })

  test.each([
    ['answered questions', menu(`✔ ${bold('Name')} shop`, `✔ ${bold('Colour')} ${cyan('red')}`)],
    ['the body of a question', menu('? Fill in', ` name: ${underline('<name>')}`, ' version: <version>')],
    ['a tab above a page', ALTERNATE + menu(inverse('[Setup]'), ...'abcdefg'.split('').map((each) => `Row ${each}`))],
    ['a quotation in an editor', ALTERNATE + rows('Hi,', '> quoted', '  reply', '~') + cursorAt(1, 0)],
    ['a section in an editor', ALTERNATE + rows('[main]', 'a=1', '~') + cursorAt(0, 0)],
    ['a date', menu(`? Day › ${underline('2020')}-02-01`)],
    ['a spinner', menu('◇  Name', '│  shop', '│', '◒  Installing')],
    ['a pager', ALTERNATE + cursorAt(21, 0) + rows('one', 'two', inverse('(END)'))],
    ['a list of an unknown look', `${rows('? Colour ', 'red', 'green <--', 'blue')}${cursorAt(0, 9)}`],
  ])('is not seen in %s', async (_, screen) => {
    expect(await read(screen)).toBeUndefined()
  })
})

describe('choices side by side', () => {
  test.each([
    ['dots', menu('◆  Delete?', `│  ${dim('○ Yes /')} ● No`, '└')],
    ['the cursor before one', rows('Delete?', `Yes  ${inverse('No')}`) + cursorAt(1, 5)],
    ['an underline', menu(`? Delete? › Yes / ${underline('No')}`)],
    [
      'backgrounds',
      menu(' Delete?', '', `${on(235, '  Yes  ')}  ${on(212, '  No  ')}`, '', '←→ toggle • enter submit'),
    ],
  ])('with %s', async (_, screen) => {
    expect(await read(screen)).toEqual({ text: 'Delete?', kind: 'confirm', options: ['Yes', 'No'], focus: 'No' })
  })

  test('with the first dot filled', async () => {
    expect(await read(menu('◆  Delete?', `│  ● Yes ${dim('/ ○ No')}`, '└'))).toMatchObject({
      kind: 'confirm',
      focus: 'Yes',
    })
  })

  test.each([
    ['是', '否'],
    ['A', 'B'],
  ])('with labels of one character, as %s and %s', async (first, second) => {
    const question = await read(menu('◆  Which?', `│  ● ${first} ${dim(`/ ○ ${second}`)}`, '└'))
    expect(question).toMatchObject({ options: [first, second], focus: first })
  })

  test('as the buttons of a dialog', async () => {
    const question = await read(HIDE + box('Delete the old', 'database?', '', `<Yes>   ${on(1, '<No>')}`))
    expect(question).toEqual({ text: 'Delete the old database?', kind: 'confirm', buttons: ['Yes', 'No'], focus: 'No' })
    expect(await read(HIDE + box('Delete?', '', '<Yes>   <No>'))).not.toHaveProperty('focus')
  })

  test('in a dialog of plain ASCII', async () => {
    const rule = '+-----------+'
    const list = ['| +-------+ |', `| | ${inverse('red')}   | |`, '| | blue  | |', '| +-------+ |']
    const screen = ALTERNATE + rows(rule, '| Colour    |', ...list, rule, '| <Ok> <No> |', rule) + cursorAt(7, 3)
    expect(await read(screen)).toMatchObject({ text: 'Colour', options: ['red', 'blue'] })
  })

  test('where Enter would take a button, not the row', async () => {
    const screen = box('Colour', '', on(4, 'red'), 'green', '', `<Ok>  ${on(1, '<Cancel>')}`)
    expect((await read(HIDE + screen)).focus).toBe('Cancel')
  })
})

test('several fields are a form', async () => {
  const screen = box('Account', `Name: ${on(4, '      ')}`, `Mail: ${on(6, '      ')}`, '', `${on(4, '<Ok>')} <Cancel>`)
  const fields = ['Name:', 'Mail:'].map((label) => ({ label, value: '' }))
  expect(await read(screen + cursorAt(2, 8))).toEqual({
    text: 'Account',
    kind: 'form',
    fields,
    buttons: ['Ok', 'Cancel'],
  })
})

test('secrets are masked, also where a dialog breaks them over two rows', async () => {
  const { terminal } = await showing(HIDE + box('Keep the key abcd', 'efgh?', '', `${inverse('<Yes>')} <No>`))
  terminal.secrets.add('abcdefgh')
  expect(readQuestion(terminal).text).toBe(terminal.secrets.mask('Keep the key abcdefgh?'))
})

test('a question fits on one line', () => {
  const question = { text: 'Pick', kind: 'check', options: ['a, b', 'c'], checked: [], more: true, focus: 'c' }
  expect(describeQuestion(question)).toBe('Question (check): Pick | options: "a, b", c, ... | checked: none | focus: c')
})

test.each([
  [['eu-west-2', 'eu-west'], 'EU-West', [1]],
  [['eu-west-2', 'eu-west.2'], 'eu-west', []],
  [['+ name  create column', '~ name  rename column'], 'rename column', [1]],
  [['Delete backup', 'Quit'], 'backup', []],
  [['No backup', 'Quit'], 'backup', []],
  [['Oui', 'Non'], 'no', [1]],
  [['web  Front end', 'db  Storage'], 'db', [1]],
  [['web  Front end', 'db  Storage'], 'web front end', [0]],
  [['db  MySQL', 'db  Postgres'], 'db', [0, 1]],
  [['Vue (beta)', 'Vue'], 'vue', [1]],
  [['Router (for pages)', 'Store'], 'Router', [0]],
  [['Router (for pages, and a note that', 'Store'], 'Router', [0]],
  [['fix:  A bug fix', 'feat: A feature'], 'feat', [1]],
  [['1  Install', '2  Remove'], 'remove', [1]],
  [['Test', 'test'], 'TEST', [0, 1]],
])('among %j, %j names %j', (options, label, found) => {
  expect(findOption(options, label)).toEqual(found)
})

test('the label for an option is its shortest name that is not a number', () => {
  const options = ['db  MySQL', 'db  Postgres', 'web  Front end', '4  Quit']
  expect(options.map((_, index) => labelFor(options, index))).toEqual(['db MySQL', 'db Postgres', 'web', 'Quit'])
})
