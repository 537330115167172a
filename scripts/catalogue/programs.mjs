import { execFileSync } from 'node:child_process'
import { CREATE_VITE, condaPython } from '../../test/recipes/support/downloads.js'

/** The first version number that a command prints. */
function printedBy(...argv) {
  const text = execFileSync('sh', ['-c', '"$@" 2>&1', 'sh', ...argv], { encoding: 'utf8' })
  return /\d+(?:\.\d+)+(?:p\d+)?|\d{3,}/.exec(text)[0]
}

const reported =
  (program, flag = '--version') =>
  () =>
    printedBy(program, flag)
const packaged = (name) => () => printedBy('dpkg-query', '--show', '--showformat=${Version}', name)

const SSH = ['ssh-auth', 'ssh-copy-id', 'ssh-host-key', 'ssh-keygen', 'ssh-login', 'ssh-run', 'scp-copy', 'sftp-run']

/** Each program that test/recipes drives: how to learn its version, and the recipes that are tested on it. */
export const PROGRAMS = {
  adduser: [packaged('adduser'), 'adduser'],
  apt: [reported('apt-get'), 'apt-install'],
  bash: [reported('bash'), 'repl-run', 'repl-command'],
  coreutils: [reported('rm'), 'answer-prompts'],
  'create-vite': [() => CREATE_VITE, 'create-vite'],
  dash: [packaged('dash'), 'sh-run'],
  FRRouting: [packaged('frr'), 'vtysh'],
  gdb: [packaged('gdb'), 'gdb', 'pager'],
  git: [reported('git'), 'git-add-patch', 'git-clone'],
  'GitHub CLI': [reported('gh'), 'device-login'],
  GnuPG: [reported('gpg'), 'gpg-generate-key'],
  less: [reported('less'), 'pager'],
  MariaDB: [packaged('mariadb-client'), 'mysql'],
  'more (util-linux)': [reported('more'), 'pager'],
  'Node.js': [reported('node'), 'node-repl'],
  npm: [reported('npm'), 'npm-init', 'create-vite'],
  OpenSSH: [reported('ssh', '-V'), ...SSH],
  OpenSSL: [reported('openssl', 'version'), 'openssl-req', 'answer-prompts'],
  'passwd (shadow)': [packaged('passwd'), 'passwd'],
  PostgreSQL: [reported('psql'), 'psql'],
  Python: [() => ['3.11', '3.13'].map((line) => printedBy(condaPython(line), '--version')).join(', '), 'python-repl'],
  Redis: [reported('redis-cli'), 'redis-cli'],
  SQLite: [reported('sqlite3'), 'sqlite'],
  sudo: [reported('sudo'), 'sudo', 'sudo-run'],
}

/** Rows of the table of tested programs, with the versions that are installed here. */
export function measurePrograms() {
  return Object.entries(PROGRAMS).map(([name, [versionOf]]) => [name, versionOf()])
}
