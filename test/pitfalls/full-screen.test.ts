import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { sh } from '../support/terminals.js'
import { capturesOf, drive } from './support.js'

const onScreen = (text, more) => ({ text, in: 'screen', ...more })
const MENU = 'whiptail --menu Fruit 15 40 4 a apple b banana c cherry d date 2> chosen'

test.runIf(needs('whiptail'))('a menu that changes only its colours is walked to a row', async () => {
  const cwd = scratch()
  const cases = [
    { expect: { text: 'cherry', in: 'selection' }, keys: ['Enter'] },
    { expect: onScreen('Fruit'), keys: ['Down'], again: true },
  ]
  await capturesOf(sh(MENU), [{ cases }], { cwd })
  expect(readFileSync(join(cwd, 'chosen'), 'utf8')).toBe('c')
})

test.runIf(needs('whiptail'))('an unforeseen dialog is reported with its screen', async () => {
  const result = await drive(sh(MENU), [{ expect: 'never', timeout: '3s' }])
  expect(result).toMatchObject({ status: 'yielded', screen: expect.stringMatching(/Fruit.*banana.*<Cancel>/s) })
})

test.runIf(needs('vi'))('an editor takes Escape as a key of its own, and leaves nothing in a capture', async () => {
  const cwd = scratch()
  const steps = [
    { expect: onScreen('note'), type: 'ihello', keys: ['Escape'] },
    { expect: onScreen('hello'), send: ':wq' },
    { expect: { exit: 0 }, capture: 'after' },
  ]
  expect(await capturesOf(sh('vi -u NONE note; echo saved'), steps, { cwd })).toEqual({ after: 'saved' })
  expect(readFileSync(join(cwd, 'note'), 'utf8')).toBe('hello\n')
})

test.runIf(needs('less'))('arrow keys follow the mode that a pager sets, and text can be seen to go', async () => {
  const steps = [
    { expect: onScreen('row 01'), keys: ['Down', 'Down'] },
    { expect: onScreen('row 02', { gone: true }), capture: 'screen', type: 'q' },
  ]
  const { screen } = await capturesOf(sh("seq -f 'row %02g' 99 > rows; LESS= less rows"), steps)
  expect(screen).toMatch(/^row 03\n.*row 25\n/s)
})
