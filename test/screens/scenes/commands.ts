// Commands that ask on a line.
import { ANY, APT_REMOVE, REPOSITORY, still } from './parts.js'

const FILES = 'echo a > data.csv; echo b > old-data.csv; mkdir logs; touch logs/a.log logs/b.log'
const KEY = "gpg --batch --passphrase '' --quick-gen-key 'Demo <demo@example.com>' ed25519"
const DISK = 'truncate -s 64M disk.img'
const SSHD = `ssh-keygen -q -N '' -t ed25519 -f /tmp/host; mkdir /run/sshd
/usr/sbin/sshd -f /dev/null -h /tmp/host -p 2222 -o ListenAddress=127.0.0.1`

const remove = (language, cols) =>
  still(`rm-${language}-${cols}`, 'rm -i old-data.csv', ANY, { setup: FILES, language, cols })
const overwrite = (language) => still(`cp-${language}`, 'cp -i data.csv old-data.csv', ANY, { setup: FILES, language })
const hunk = (language, cols) =>
  still(`git-add-${language}-${cols}`, 'git add -p', '[y,n', { setup: REPOSITORY, language, cols })
const apt = (language, cols) => still(`apt-${language}-${cols}`, APT_REMOVE, /\[.\/.\]/, { language, cols })
const keyKind = (language, cols) =>
  still(`gpg-kind-${language}-${cols}`, 'gpg --full-generate-key', '(14)', { language, cols })

export const COMMANDS = [
  ...[remove('en', 80), remove('de', 40), remove('ru', 80), remove('ja', 40), remove('pt', 120)],
  ...['fr', 'zh', 'es'].map(overwrite),
  ...[hunk('de', 80), hunk('fr', 40), hunk('zh', 120)],
  ...[apt('en', 80), apt('de', 80), apt('fr', 120), apt('es', 40), apt('pt', 80), apt('ru', 80), apt('ja', 80)],
  ...[keyKind('de', 80), keyKind('ja', 120), keyKind('ru', 40)],
  {
    run: 'rm -ri logs',
    setup: FILES,
    steps: [
      ['logs', '', 'y\r'],
      ['.log', '', 'n\r'],
      [/[ab]\.log[\s\S]*[ab]\.log/, 'rm-third'],
    ],
  },
  {
    run: 'git add -p',
    setup: REPOSITORY,
    steps: [
      ['(1/2)', 'git-add', 'y\r'],
      ['(2/2)', 'git-add-second'],
    ],
  },
  still('git-add-menu', 'git add -i', 'What now', { setup: REPOSITORY }),
  still('git-clean-es', 'git clean -id', '6:', { setup: `${REPOSITORY}; ${FILES}`, language: 'es', cols: 120 }),
  {
    run: 'gpg --full-generate-key',
    steps: [
      ['Your selection', 'gpg-kind', '1\r'],
      ['keysize', 'gpg-size', '\r'],
      ['valid for', 'gpg-expiry', '\r'],
      ['correct', 'gpg-correct', 'y\r'],
      ['Real name', 'gpg-name', 'Demo User\r'],
      ['Email', '', 'demo@example.com\r'],
      ['Comment', '', '\r'],
      ['(O)kay', 'gpg-okay', 'o\r'],
      ['<OK>', 'gpg-pinentry'],
    ],
    setup:
      'export GPG_TTY=/dev/console; mkdir -m 700 ~/.gnupg; echo pinentry-program /usr/bin/pinentry-curses > ~/.gnupg/gpg-agent.conf',
  },
  still('gpg-command', 'gpg --edit-key demo', 'gpg>', { setup: KEY }),
  still('gpg-delete-fr', 'gpg --delete-secret-key demo', '/N)', { setup: KEY, language: 'fr' }),
  {
    run: 'unzip backup.zip',
    setup: `${FILES}; zip backup.zip *.csv`,
    steps: [
      ['[r]ename', 'unzip-replace', 'r\r'],
      ['new name', 'unzip-name'],
    ],
  },
  still('zip-password', 'zip -e backup.zip data.csv', 'password', { setup: FILES }),
  {
    run: 'fdisk disk.img',
    setup: DISK,
    steps: [
      ['m for help', 'fdisk-command', 'n\r'],
      ['Select', 'fdisk-type', 'p\r'],
      ['Partition number', '', '\r'],
      ['First sector', '', '\r'],
      ['Last sector', 'fdisk-last-sector'],
    ],
  },
  {
    run: 'fdisk disk.img',
    setup: DISK,
    language: 'de',
    cols: 40,
    steps: [
      ['Hilfe', '', 'n\r'],
      ['Vorgabe', '', 'p\r'],
      ['1-4', 'fdisk-de-40'],
    ],
  },
  still('parted-label', 'parted disk.img mklabel gpt', 'Yes/No', {
    setup: `${DISK}; parted -s disk.img mklabel msdos`,
  }),
  {
    run: 'ssh -p 2222 demo@127.0.0.1',
    setup: SSHD,
    steps: [
      ['fingerprint])', 'ssh-host-key', 'yes\r'],
      ['password', 'ssh-password', 'wrong\r'],
      [/denied.*\n.*password/, 'ssh-password-again'],
    ],
  },
  {
    run: 'ssh-keygen -t ed25519',
    cols: 40,
    steps: [
      ['file', 'ssh-keygen-file-40', '\r'],
      ['passphrase', 'ssh-keygen-passphrase-40'],
    ],
  },
  {
    run: 'openssl req -new -key key.pem',
    setup: 'openssl genpkey -algorithm ed25519 -out key.pem',
    steps: [
      ['Country', 'openssl-country', 'DE\r'],
      ['State', '', '\r'],
      ['Locality', 'openssl-locality'],
    ],
  },
  {
    run: 'rclone config',
    cols: 120,
    steps: [
      ['n/s/q', 'rclone-menu', 'n\r'],
      ['name>', 'rclone-name', 'backup\r'],
      ['Storage>', '', 'local\r'],
      ['y/n>', 'rclone-advanced'],
    ],
  },
  {
    run: 'sphinx-quickstart',
    steps: [
      ['(y/n)', 'sphinx-separate', 'y\r'],
      ['Project name', 'sphinx-name', 'Shop\r'],
      ['Author', 'sphinx-author', 'Demo\r'],
      ['release', '', '\r'],
      ['language [', 'sphinx-language'],
    ],
  },
  {
    run: 'kconfig-conf --oldaskconfig /opt/programs/Kconfig',
    steps: [
      ['NET', 'kconfig-bool', '\r'],
      ['HOSTNAME', 'kconfig-string', '\r'],
      ['choice[', 'kconfig-choice'],
    ],
  },
  {
    run: 'npm init',
    steps: [
      ['package name', 'npm-name', '\r'],
      ['version:', 'npm-version'],
    ],
  },
  still('patch-reversed', 'patch data.csv fix.diff', '[n]', {
    setup: `${FILES}; diff -u old-data.csv data.csv > fix.diff`,
  }),
  still('bash-select', 'echo Region; select region in us-east eu-west-2 eu-west; do break; done', '#?'),
  still(
    'bash-select-columns',
    "PS3='Pick a month: '; select month in $(locale mon | tr ';' ' '); do break; done",
    'Pick',
    { language: 'fr' },
  ),
  still('bash-prefilled', "read -e -i my-app -p 'Project name: ' name"),
  still('bash-one-key', "echo 'No backup exists.'; read -n1 -p 'Erase all data? [y/N] ' erase"),
  {
    run: 'zsh -f -o correct',
    steps: [
      ['demo#', '', 'gti status\r'],
      ['nyae', 'zsh-correct'],
    ],
  },
  still('python-prompt', 'python3', '>>>'),
  still('tmux-line', `tmux new 'rm -i old-data.csv'`, 'remove', { setup: FILES }),
  still('tmux-list', `tmux new 'node /opt/programs/wizard.mjs inquirer 1'`, 'eu-west'),
  still('tmux-split', `tmux new 'seq 100; sleep 99' \\; split-window -h 'read -p "Project name: "'`, 'Project', {
    cols: 120,
  }),
  still('nano-save', 'nano notes.txt', ANY, {
    steps: [
      ['GNU nano', '', 'milk\x18'],
      ['Save', 'nano-save'],
    ],
  }),
  still('fzf', "printf '%s\\n' main develop fix/login release-2 | fzf --prompt 'Branch> '", '4/4'),
  still('fzf-multi', "printf '%s\\n' auth logging database cdn | fzf -m --reverse --height 10 --header Features", ANY, {
    steps: [
      ['4/4', '', '\t'],
      ['(1)', 'fzf-multi'],
    ],
  }),
]
