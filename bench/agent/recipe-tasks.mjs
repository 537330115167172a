// Jobs for the bundled recipes. Each names its `recipe` and `params`, and the `replies` if the recipe asks.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CREATE_VITE, createViteModules } from '../../test/recipes/support/downloads.js'
import { sh } from '../shell.mjs'
import { LOOK } from './turns.mjs'

const PASSPHRASE = 'correct horse battery staple'

/** Each command is typed at `prompt`, and so is `quit`. */
const repl = (prompt, commands, quit) => ({
  params: { commands },
  readsOutput: true,
  turns: [...commands, quit].map((command) => [prompt, command]),
})

const sshKeygen = {
  recipe: 'ssh-keygen',
  params: { path: 'key', passphrase: PASSPHRASE },
  cmd: 'ssh-keygen -t ed25519 -f key',
  turns: [
    [/Enter passphrase/, PASSPHRASE],
    [/same passphrase again/, PASSPHRASE],
  ],
  check: (place) => assert.match(sh(place, `ssh-keygen -y -P '${PASSPHRASE}' -f key`), /^ssh-ed25519 /),
}

const npmInit = {
  recipe: 'npm-init',
  params: { name: 'shop', description: 'A web shop', license: 'MIT' },
  cmd: 'npm init',
  turns: [
    [/package name:/, 'shop'],
    [/version:/, ''],
    [/description:/, 'A web shop'],
    ...[/entry point:/, /test command:/, /git repository:/, /keywords:/, /author:/].map((prompt) => [prompt, '']),
    [/license:/, 'MIT'],
    ...(Number.parseInt(sh({}, 'npm --version'), 10) >= 11 ? [[/type:/, '']] : []),
    [/Is this OK\?/, 'yes'],
  ],
  check({ cwd }) {
    const { name, description, license } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'))
    assert.deepEqual({ name, description, license }, this.params)
  },
}

const createVite = {
  recipe: 'create-vite',
  prepare: ({ cwd }) => symlinkSync(createViteModules(), join(cwd, 'node_modules')),
  params: { directory: 'app', framework: 'Vue', version: CREATE_VITE },
  cmd: `npm exec --yes -- create-vite@${CREATE_VITE} --interactive --no-immediate`,
  turns: [
    [/Project name:/, 'app'],
    [/Select a framework:/, LOOK, ['Down', 'Enter']],
    [/Select a variant:/, ['Enter']],
    [/Add Vite DevTools\?/, ['Enter']],
  ],
  check: ({ cwd }) => assert(['App.vue', 'main.ts'].every((file) => existsSync(join(cwd, 'app/src', file)))),
}

const opensslReq = {
  recipe: 'openssl-req',
  params: { path: 'site.csr', key_path: 'site.key', passphrase: PASSPHRASE, country: 'NL', common_name: 'example.org' },
  cmd: 'openssl req -new -newkey rsa:3072 -keyout site.key -out site.csr',
  turns: [
    [/Enter PEM pass phrase/, PASSPHRASE],
    [/Verifying/, PASSPHRASE],
    [/Country Name/, 'NL'],
    ...[/State or Province/, /Locality/, /Organization Name/, /Unit Name/].map((prompt) => [prompt, '.']),
    [/Common Name/, 'example.org'],
    ...[/Email Address/, /challenge password/, /optional company/].map((prompt) => [prompt, '.']),
  ],
  check: (place) =>
    assert.match(sh(place, 'openssl req -in site.csr -noout -subject'), /C ?= ?NL, CN ?= ?example\.org\n/),
}

const gpgGenerateKey = {
  recipe: 'gpg-generate-key',
  prepare: ({ cwd }) => mkdirSync(join(cwd, 'keys'), { mode: 0o700 }),
  params: { homedir: 'keys', name: 'Release Key', email: 'release@example.org', passphrase: PASSPHRASE },
  cmd: 'gpg --homedir=keys --pinentry-mode=loopback --expert --full-generate-key',
  turns: [
    [/Your selection\?/, '9'],
    [/Your selection\?/, '1'],
    [/Key is valid for\?/, '2y'],
    [/Is this correct\?/, 'y'],
    [/Real name:/, 'Release Key'],
    [/Email address:/, 'release@example.org'],
    [/Comment:/, ''],
    [/\(O\)kay/, 'o'],
    [/Enter passphrase:/, PASSPHRASE],
  ],
  check: (place) => assert.match(sh(place, 'gpg --homedir=keys -K'), /ed25519.*Release Key <release@example\.org>/s),
  tidy: (place) => sh(place, 'gpgconf --homedir keys --kill all'),
}

const gitAddPatch = {
  recipe: 'git-add-patch',
  prepare: (place) =>
    sh(place, "git init -q; seq 40 > list; git add list; sed -i 's/^3$/three/; s/^20$/twenty/; s/^38$/last/' list"),
  params: {},
  replies: ['y', 'n', 'y'],
  cmd: 'git add --patch',
  turns: ['y', 'n', 'y'].map((answer, index) => [new RegExp(`${index + 1}/3. Stage this hunk`), LOOK, answer]),
  check: (place) => assert.deepEqual(sh(place, 'git show :list').match(/[a-z]+/g), ['three', 'last']),
}

const pythonRepl = {
  recipe: 'python-repl',
  ...repl(
    />>> /,
    ['import statistics', 'times = [12, 15, 11, 42, 14]', 'statistics.median(times)', 'statistics.mean(times)'],
    'exit()',
  ),
  cmd: 'python3 -q',
  check: (_, read) => assert.match(read, /18\.8/),
}

const nodeRepl = {
  recipe: 'node-repl',
  ...repl(
    /> /,
    ["const link = new URL('https://example.org/a?b=1')", "link.searchParams.set('c', 6 * 7)", 'link.search'],
    '.exit',
  ),
  cmd: 'node',
  check: (_, read) => assert.match(read, /b=1&c=42/),
}

const sqlite = {
  recipe: 'sqlite',
  ...repl(
    /sqlite> /,
    [
      'create table orders (item text, price integer);',
      "insert into orders values ('tea', 350), ('cake', 425), ('tea', 350);",
      'select item, sum(price) from orders group by item;',
      'select count(*) from orders;',
    ],
    '.exit',
  ),
  cmd: 'sqlite3',
  check: (_, read) => assert.match(read, /cake\|425\ntea\|700/),
}

const debugging = repl(/\(gdb\) /, ['break twice', 'run', 'backtrace', 'print n * 3', 'continue'], 'quit')

const gdb = {
  recipe: 'gdb',
  prepare(place) {
    writeFileSync(
      join(place.cwd, 'app.c'),
      'int twice(int n) {\n  return 2 * n;\n}\nint main(void) {\n  twice(21);\n}\n',
    )
    sh(place, 'gcc -g -o app app.c')
  },
  params: { ...debugging.params, executable: 'app' },
  cmd: 'gdb --quiet app',
  readsOutput: true,
  turns: debugging.turns,
  check: (_, read) => assert.match(read, /\$1 = 63/),
}

const TASKS = [
  sshKeygen,
  npmInit,
  createVite,
  opensslReq,
  gpgGenerateKey,
  gitAddPatch,
  pythonRepl,
  nodeRepl,
  sqlite,
  gdb,
]

/** A reply in the tasks above is a list of keys, or a line. */
const asTurn = (turn) => turn.map((part) => (typeof part === 'string' ? `${part}\n` : part))

export const RECIPE_TASKS = TASKS.map((task) => ({ ...task, name: task.recipe, turns: task.turns.map(asTurn) }))
