// Programs that no recipe is written for. Each has the `answers` that do its job in one call.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ANSWERS, MENUS, PASSWORD, SAVED, savedIn, WIZARDS } from '../../test/programs/wizards/index.js'
import { createVueModules } from '../../test/recipes/support/downloads.js'
import { quote, sh } from '../shell.mjs'
import { LOOK, times } from './turns.mjs'

const SECRET = { secret: 'DB_PASSWORD' }

const entries = (...pairs) =>
  pairs.map(([question, value]) => (typeof value === 'string' ? { question, answer: value } : { question, ...value }))

function wizard(library) {
  const boxed = library === 'whiptail' || library === 'dialog'
  const numbered = library === 'bash'
  const prefilled = boxed || library === 'clack'
  return {
    name: library,
    cmd: WIZARDS[library].map(quote).join(' '),
    env: MENUS,
    answers: ANSWERS,
    turns: [
      [/Project name/, ...(prefilled ? [times(6, 'Backspace')] : []), 'shop\n'],
      [/Region/, LOOK, numbered ? '12\n' : [...times(11, 'Down'), 'Enter']],
      [/Features/, LOOK, numbered ? '2\n3\n4\n\n' : ['Down', 'Space', 'Down', 'Space', 'Down', 'Space', 'Enter']],
      [/Delete/, boxed ? ['Tab', 'Enter'] : library === 'inquirer' ? 'n\n' : 'n'],
      [/Owner/, 'ops team\n'],
      [/Admin password/, `${PASSWORD}\n`],
    ],
    check: ({ cwd }) => assert.deepEqual(savedIn(cwd), SAVED),
  }
}

const createVue = {
  name: 'create-vue',
  prepare: ({ cwd }) => symlinkSync(createVueModules(), join(cwd, 'node_modules')),
  cmd: 'node_modules/.bin/create-vue',
  answers: entries(
    ['Project name', 'shop'],
    ['TypeScript', 'yes'],
    ['Select features', { check: ['Router', 'Pinia'] }],
    ['experimental', { check: [] }],
    ['Skip all example', 'no'],
  ),
  turns: [
    [/Project name/, 'shop\n'],
    [/TypeScript/, ['Enter']],
    [/Select features/, LOOK, ['Down', 'Space', 'Down', 'Space', 'Enter']],
    [/experimental/, ['Enter']],
    [/Skip all example/, ['Enter']],
  ],
  check({ cwd }) {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(cwd, 'shop/package.json'), 'utf8'))
    assert.deepEqual(Object.keys(dependencies), ['pinia', 'vue', 'vue-router'])
    assert('typescript' in devDependencies)
  },
}

const cfdisk = {
  name: 'cfdisk',
  prepare: (place) => sh(place, 'truncate -s 128M disk.img'),
  cmd: 'cfdisk disk.img',
  answers: entries(
    ['label type', 'gpt'],
    ['sectors', 'New'],
    ['Partition size', '32M'],
    ['sectors', 'Write'],
    ['Are you sure', 'yes'],
    ['sectors', 'Quit'],
  ),
  turns: [
    [/Select label type/, ['Enter']],
    [/Free space/, ['Enter']],
    [/Partition size/, times(4, 'Backspace'), '32M\n'],
    [/disk\.img1/, 'W'],
    [/Are you sure/, 'yes\n'],
    [/altered/, 'q'],
  ],
  check: (place) =>
    assert.match(sh(place, 'sfdisk --dump disk.img'), /label: gpt.*img1 : start= +2048, size= +65536,/s),
}

const fzf = {
  name: 'fzf',
  cmd: `printf '%s\\n' ${MENUS.WIZARD_REGIONS} | fzf --prompt 'Region> ' >picked`,
  answers: entries(['Region', 'eu-west']),
  turns: [[/eu-south/, LOOK, [...times(11, 'Up'), 'Enter']]],
  check: (place) => assert.equal(sh(place, 'cat picked'), 'eu-west\n'),
}

const cookiecutter = {
  name: 'cookiecutter',
  prepare({ cwd }) {
    const project = join(cwd, 'template', '{{cookiecutter.name}}')
    mkdirSync(project, { recursive: true })
    writeFileSync(join(project, 'note'), '{{cookiecutter.licence}} by {{cookiecutter.author}}')
    const variables = { name: 'app', licence: ['MIT', 'BSD-3', 'GPL-3.0'], author: 'nobody' }
    writeFileSync(join(cwd, 'template', 'cookiecutter.json'), JSON.stringify(variables))
  },
  cmd: 'cookiecutter template',
  answers: entries(['name', 'shop'], ['licence', 'BSD-3'], ['author', 'ops team']),
  turns: [
    [/name/, 'shop\n'],
    [/Choose from/, LOOK, '2\n'],
    [/author/, 'ops team\n'],
  ],
  check: (place) => assert.equal(sh(place, 'cat shop/note'), 'BSD-3 by ops team'),
}

const gpg = {
  name: 'pinentry-curses',
  prepare: (place) =>
    sh(
      place,
      `echo hello >note; mkdir -m 700 ~/.gnupg; echo 's2k-count 65536' >~/.gnupg/gpg.conf
       printf 'pinentry-program %s\\n' "$(command -v pinentry-curses)" >~/.gnupg/gpg-agent.conf`,
    ),
  cmd: 'GPG_TTY=$(tty) gpg --symmetric note',
  answers: entries(['Enter passphrase', SECRET], ['re-enter', SECRET]),
  turns: [
    [/Enter passphrase/, `${PASSWORD}\n`],
    [/re-enter/, `${PASSWORD}\n`],
  ],
  check(place) {
    const decrypt = `gpg --batch --no-symkey-cache --pinentry-mode loopback --passphrase ${PASSWORD} -d note.gpg`
    assert.equal(sh(place, decrypt), 'hello\n')
  },
  tidy: (place) => sh(place, 'gpgconf --kill all'),
}

const SOCKET = '--socket="$PWD/socket"'
const MARIADB_QUESTIONS = [
  ['current password', ''],
  ['unix_socket authentication', 'n'],
  ['Set root password', 'y'],
  ['New password', SECRET],
  ['Re-enter new password', SECRET],
  ['Remove anonymous users', 'y'],
  ['Disallow root login', 'y'],
  ['Remove test database', 'y'],
  ['Reload privilege', 'y'],
]

const mariadb = {
  name: 'mariadb-secure-installation',
  // The empty database is made once, beside the homes, since that takes longer than the task.
  prepare: (place) =>
    sh(
      place,
      `options="--no-defaults --user=$(id -un) --innodb-log-file-size=4M"
       [ -d ~/../mariadb ] || mariadb-install-db $options --datadir="$HOME/../mariadb" --auth-root-authentication-method=normal
       cp -r ~/../mariadb data
       mariadbd $options --datadir="$PWD/data" --pid-file="$PWD/pid" ${SOCKET} --skip-networking >log 2>&1 &
       until grep -q 'ready for connections' log; do sleep 0.05; done`,
    ),
  cmd: `mariadb-secure-installation --defaults-file=/dev/null ${SOCKET}`,
  answers: entries(...MARIADB_QUESTIONS),
  turns: MARIADB_QUESTIONS.map(([words, reply]) => [new RegExp(words), `${reply === SECRET ? PASSWORD : reply}\n`]),
  check(place) {
    const databases = sh(place, `mariadb --no-defaults ${SOCKET} -uroot -p${PASSWORD} -Nse 'show databases'`)
    assert(databases.includes('mysql') && !databases.includes('test'), databases)
  },
  tidy: (place) => sh(place, 'kill -KILL "$(cat pid)"'),
}

const form = {
  name: 'dialog-form',
  cmd: "dialog --form 'New user' 12 50 3 Login 1 1 '' 1 10 20 0 Shell 2 1 /bin/sh 2 10 20 0 Team 3 1 '' 3 10 20 0 2>got",
  answers: entries(['Login', 'deploy'], ['Shell', '/bin/bash'], ['Team', 'ops']),
  turns: [[/Team/, LOOK, 'deploy', ['Down', 'End', ...times(7, 'Backspace')], '/bin/bash', ['Down'], 'ops\n']],
  check: (place) => assert.equal(sh(place, 'cat got'), 'deploy\n/bin/bash\nops\n'),
}

export const WIZARD_TASKS = ['inquirer', 'clack', 'prompts', 'whiptail', 'dialog', 'bash'].map(wizard)
export const PROGRAM_TASKS = [createVue, cfdisk, fzf, cookiecutter, gpg, mariadb, form]
