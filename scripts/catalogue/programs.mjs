import { execFileSync } from 'node:child_process'
import {
  CREATE_VITE,
  CREATE_VUE,
  condaPython,
  NEWER,
  newerPrograms,
  OLD_BASH,
  PYTHONS,
} from '../../test/recipes/support/downloads.js'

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

/** Debian's version, and that of conda-forge's package. */
const both = (debian, name) => () => `${debian()}, ${NEWER[name]}`

const SSH = ['auth', 'copy-id', 'fleet', 'host-key', 'keygen', 'login', 'run', 'wait'].map((job) => `ssh-${job}`)

/** Tested with each shell as `sh`. */
const IN_SH = ['sh-run', 'write-file', 'openssl-req', 'scp-copy', 'sftp-run']

/** Each program that test/recipes drives: how to learn its version, and the recipes that are tested on it. */
export const PROGRAMS = {
  adduser: [packaged('adduser'), 'adduser'],
  apt: [reported('apt-get'), 'apt-install'],
  bash: [reported('bash'), 'repl-run', 'repl-command', ...IN_SH],
  'bash (conda-forge)': [() => OLD_BASH, ...IN_SH],
  BusyBox: [reported('busybox', '--help'), ...IN_SH],
  coreutils: [reported('rm'), 'answer-prompts'],
  'create-vite': [() => CREATE_VITE, 'create-vite'],
  'create-vue': [() => CREATE_VUE, 'create-vue'],
  dash: [packaged('dash'), ...IN_SH],
  'fdisk (util-linux)': [both(reported('fdisk'), 'util-linux'), 'fdisk'],
  FRRouting: [packaged('frr'), 'vtysh'],
  gdb: [packaged('gdb'), 'gdb', 'pager'],
  'gdb (conda-forge)': [() => NEWER.gdb, 'gdb'],
  git: [both(reported('git'), 'git'), 'git-add-patch', 'git-clone', 'git-commit', 'git-rebase'],
  'git-lfs': [reported('git-lfs'), 'git-clone'],
  'GitHub CLI': [both(reported('gh'), 'gh'), 'device-login'],
  GnuPG: [both(reported('gpg'), 'gnupg'), 'gpg-generate-key'],
  IPython: [both(packaged('ipython3'), 'ipython'), 'ipython'],
  less: [both(reported('less'), 'less'), 'pager'],
  MariaDB: [packaged('mariadb-client'), 'mysql', 'mariadb-secure-installation'],
  'more (util-linux)': [both(reported('more'), 'util-linux'), 'pager'],
  'MySQL client': [() => NEWER['mysql-client'], 'mysql'],
  'Node.js': [both(reported('node'), 'nodejs'), 'node-repl'],
  npm: [reported('npm'), 'npm-init', 'create-vite', 'create-vue'],
  'npm (conda-forge)': [() => printedBy('env', `PATH=${newerPrograms('nodejs')[0]}`, 'npm', '--version'), 'npm-init'],
  oathtool: [reported('oathtool'), 'ssh-login-otp'],
  OpenSSH: [both(reported('ssh', '-V'), 'openssh'), ...SSH, 'scp-copy', 'sftp-run'],
  OpenSSL: [reported('openssl', 'version'), 'openssl-req', 'answer-prompts'],
  'OpenSSL (conda-forge)': [() => NEWER.openssl, 'openssl-req'],
  'passwd (shadow)': [packaged('passwd'), 'passwd'],
  PostgreSQL: [both(reported('psql'), 'postgresql'), 'psql'],
  Python: [() => PYTHONS.map((line) => printedBy(condaPython(line), '--version')).join(', '), 'python-repl', 'pdb'],
  Redis: [both(reported('redis-cli'), 'redis-server'), 'redis-cli'],
  SQLite: [both(reported('sqlite3'), 'sqlite'), 'sqlite'],
  sudo: [reported('sudo'), 'sudo', 'sudo-run'],
  'telnet (inetutils)': [reported('telnet'), 'telnet-run'],
  'U-Boot (under qemu)': [packaged('u-boot-qemu'), 'u-boot'],
  zsh: [reported('zsh'), ...IN_SH],
}

/** Rows of the table of tested programs, with the versions that are installed here. */
export function measurePrograms() {
  return Object.entries(PROGRAMS).map(([name, [versionOf]]) => [name, versionOf()])
}
