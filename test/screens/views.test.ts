// How the text of a result shows the screens of real programs.
import { expect, test } from 'vitest'
import { Markers } from '../../src/sessions/markers.js'
import { viewScreen } from '../../src/sessions/screen-view.js'
import { describeScreen } from '../../src/tools/results/screen.js'
import { ALTERNATE, showing } from '../channel/support.js'
import { readRecording, recordingNames } from './recording.js'
import { replay } from './replay.js'

async function viewOf(name) {
  const { terminal } = await replay(readRecording(name))
  return viewScreen(terminal, new Markers())
}

test.each([
  ['debconf-select', ['high']],
  ['dialog-calendar', ['5', '<  OK  >']],
  ['none-vim-visual', ['eggs']],
  ['tea-list', ['Database', 'Postgres', 'A server with many features']],
  ['toolkit-yes-no', ['<   Yes    >']],
  ['urwid-form', []],
])('the highlights of %s are %j', async (name, texts) => {
  expect((await viewOf(name)).highlights.map(({ text }) => text)).toEqual(texts)
})

test.each([
  ['textual-selection', '«[ ] auth»\n[X] logging\n[ ] database'],
  ['textual-buttons', '«Yes»  No'],
  ['none-mc', '«/..|UP--DIR|'],
  ['none-mc', '\n 1Help   2Menu'],
  ['dialog-calendar', '9                       1   2'],
  ['none-vim-split', '  eggs|2) eu-west'],
])('%s shows %j', async (name, part) => {
  expect(describeScreen(await viewOf(name))).toContain(part)
})

test.each([
  ['a table in a file', '+---+---+\n| a | b |\n|   | 1 |\n+---+---+', '+---+---+\n| a | b |\n|   | 1 |'],
  ["a pane's indentation", 'one  │def f():\ntwo  │    return 1', 'two|    return 1'],
])('%s is kept', async (_, screen, part) => {
  const { terminal } = await showing(`${ALTERNATE}${screen}\n`)
  expect(describeScreen(viewScreen(terminal, new Markers()))).toContain(part)
})

test('no word of a boxed screen is lost or moved, and no border is left', async () => {
  const words = (text) => text.match(/[\p{L}\p{N}]/gu).join('')
  for (const name of recordingNames().filter((each) => /dialog-|whiptail-|newt|none-(?:mc|htop|tmux)/.test(each))) {
    const view = await viewOf(name)
    const text = view.rows.map((row) => row.text).join('\n')
    expect(words(`a${text}`), name).toBe(words(`a${view.plain}`))
    expect(text, name).not.toMatch(/[┌┐┘│]|──| $/m)
  }
})
