// Full-screen programs. Each has the `steps` that do its job in one call.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sh } from '../shell.mjs'
import { LOOK, times } from './turns.mjs'

const mc = {
  name: 'mc',
  prepare: (place) => sh(place, 'mkdir src backup; touch src/{a,b,c,notes,todo}.txt'),
  cmd: 'mc -u src backup',
  steps: [{ click: 'notes.txt' }, { keys: ['F5'], wait_for: 'Copy file' }, { click: 'OK' }, { keys: ['F10'] }],
  turns: [
    [/todo\.txt/, LOOK, [...times(4, 'Down'), 'F5']],
    [/Copy file/, LOOK, ['Enter']],
    [/a\.txt.*notes\.txt/, ['F10']],
  ],
  check: (place) => assert.equal(sh(place, 'ls backup'), 'notes.txt\n'),
}

const htop = {
  name: 'htop',
  cmd: 'htop -p $$',
  steps: [{ click: 'Setup' }, { click: 'Show program path' }, { keys: ['F10'], wait_for: 'Quit' }, { keys: ['F10'] }],
  turns: [
    [/Quit/, ['F2']],
    [/Show program path/, LOOK, ['Right', ...times(12, 'Down'), 'Space']],
    [/\[ \] +Show program path/, LOOK, ['F10']],
    [/Quit/, ['F10']],
  ],
  check: (place) => assert.match(sh(place, 'cat ~/.config/htop/htoprc'), /^show_program_path=0$/m),
}

const ncdu = {
  name: 'ncdu',
  prepare: (place) => sh(place, 'for n in 1 2 3 4 5 6 7 8; do head -c $((n * 50000)) /dev/zero >dump-$n; done'),
  cmd: 'ncdu',
  steps: [{ wait_for: 'dump-1' }, { chars: 'd' }, { select: 'yes' }, { chars: 'q' }],
  turns: [
    [/dump-1/, LOOK, 'd'],
    [/Are you sure/, LOOK, ['Left', 'Enter']],
    [/Items: 7/, 'q'],
  ],
  check: (place) => assert.equal(sh(place, 'echo dump-*'), 'dump-1 dump-2 dump-3 dump-4 dump-5 dump-6 dump-7\n'),
}

const options = (...names) => names.map((name) => `config ${name.toUpperCase()}\n\tbool "${name}"\n`).join('')
const KCONFIG = `${options('Net', 'Sound', 'Debug')}menu "Drivers"\n${options('USB', 'PCI', 'Serial')}endmenu\n`

const menuconfig = {
  name: 'menuconfig',
  prepare: ({ cwd }) => writeFileSync(join(cwd, 'Kconfig'), KCONFIG),
  cmd: 'kconfig-mconf Kconfig',
  steps: [{ select: 'Drivers' }, { chars: 'y' }, { select: 'Exit' }, { select: 'Exit' }, { select: 'Yes' }],
  turns: [
    [/Drivers +--->/, LOOK, [...times(3, 'Down'), 'Enter']],
    [/Serial/, LOOK, 'y', ['Right', 'Enter']],
    [/Drivers +--->/, ['Right', 'Enter']],
    [/save your new/, ['Enter']],
  ],
  check: (place) => assert.equal(sh(place, 'grep =y .config'), 'CONFIG_USB=y\n'),
}

export const SCREEN_TASKS = [mc, htop, ncdu, menuconfig]
