// Full-screen boxes, and debconf in both of its looks.
import { ANY, DOWN, still } from './parts.js'

const MENU = "--menu 'Choose a task' 14 50 4 backup 'Save the data' restore 'Bring it back' wipe 'Delete backup'"
const CHECKS = "--checklist Features 14 50 4 auth 'Sign-in' off logging 'Request log' on cdn 'Edge cache' off"
const RADIO = '--radiolist Region 14 50 4 us Virginia off eu Ireland on ap Mumbai off'
const FIELDS = 'Host: 1 1 localhost 1 12 25 0 Port: 2 1 5432 2 12 25 0 User: 3 1 "" 3 12 25 0'

const box = (program) => (name, args, more) =>
  still(name.startsWith('none') ? name : `${program}-${name}`, `${program} ${args}`, /\p{L}/u, more)
const dialog = box('dialog')
const whiptail = box('whiptail')

/** Debian's own questions with their translations, asked from a scratch database. */
const debconf = (name, frontend, templates, question, more) =>
  still(`debconf-${name}`, `/usr/share/debconf/frontend /tmp/ask.config ${question}`, /\p{L}/u, {
    setup: `printf 'Config: db\\nTemplates: texts\\n\\nName: db\\nDriver: File\\nFilename: /tmp/db\\n\\nName: texts\\nDriver: File\\nFilename: /tmp/texts\\n' > /tmp/rc
export DEBCONF_SYSTEMRC=/tmp/rc DEBIAN_FRONTEND=${frontend}
cp /opt/programs/debconf.sh /tmp/ask.config; cp /var/lib/dpkg/info/${templates}.templates /tmp/ask.templates`,
    ...more,
  })

export const BOXES = [
  dialog('yesno', "--title Setup --defaultno --yesno 'No backup exists. Erase all data?' 8 50"),
  dialog('yesno-de', "--yesno 'Alte Datenbank löschen?' 8 34", { language: 'de', cols: 40 }),
  dialog('yesno-ja', "--yesno '設定を保存しますか?' 8 40", { language: 'ja' }),
  dialog('input', "--backtitle 'Shop installer' --inputbox 'Project name' 9 50 my-app"),
  dialog('input-ru', "--inputbox 'Имя сервера' 9 50", { language: 'ru', cols: 120 }),
  dialog('password', "--insecure --passwordbox 'Admin password' 9 50"),
  {
    run: `dialog ${MENU}`,
    steps: [
      ['wipe', '', DOWN],
      ['wipe', 'dialog-menu'],
    ],
  },
  dialog('menu-scrolls', `--no-tags --menu Month 11 34 4 $(locale mon | tr ';' '\\n' | cat -n)`, {
    language: 'es',
    cols: 40,
  }),
  dialog('checklist', CHECKS),
  dialog('radiolist', RADIO, { language: 'fr' }),
  dialog('form', `--form Server 12 50 3 ${FIELDS}`),
  dialog(
    'mixedform',
    "--insecure --ok-label Connect --cancel-label Done --mixedform Login 12 50 2 User: 1 1 admin 1 12 25 0 0 Password: 2 1 '' 2 12 25 0 1",
    { cols: 120 },
  ),
  dialog('message', "--msgbox 'The update is installed.' 7 40"),
  dialog('three-buttons', "--extra-button --extra-label Later --ok-label Restart --yesno 'A restart is needed.' 8 50"),
  dialog('treeview', '--treeview Folder 14 50 4 a home on 0 b photos off 1 c music off 1'),
  dialog('buildlist', '--buildlist Modules 14 60 4 a auth on b logging off c cdn off'),
  dialog('calendar', "--calendar 'Start date' 0 0 5 3 2024"),
  dialog('rangebox', '--rangebox Workers 0 50 1 16 4'),
  dialog('timebox', "--timebox 'Start time' 3 40 12 30 0"),
  dialog('fselect', '--fselect /opt/programs/tea/ 8 60'),
  dialog('none-dialog-gauge', "--gauge 'Copying files:' 7 50 40 < <(sleep 99)"),
  dialog('none-dialog-infobox', "--infobox 'Is the server up? Checking' 5 40; sleep 99"),
  whiptail('yesno', "--title Setup --yesno 'Delete the old database?' 8 50"),
  whiptail('yesno-zh', "--defaultno --yesno '是否删除旧的数据库？' 8 36", { language: 'zh', cols: 40 }),
  whiptail('input', "--inputbox 'Project name' 9 50 my-app"),
  whiptail('password', "--passwordbox 'Senha do administrador' 9 50", { language: 'pt' }),
  whiptail('menu', `--default-item restore ${MENU}`, { cols: 120 }),
  whiptail('checklist', CHECKS),
  whiptail('radiolist', RADIO, { language: 'de' }),
  whiptail('message', "--msgbox 'The update is installed.' 8 40"),
  whiptail('none-whiptail-gauge', "--gauge 'Installing packages' 7 50 65 < <(sleep 99)"),
  still(
    'newt-form',
    `python3 -c 'import snack; snack.EntryWindow(snack.SnackScreen(), "Server", "Where is the database?", [("Host", "localhost"), "Port"])'`,
    'Port',
  ),
  debconf('select', 'dialog', 'debconf', 'debconf/priority', {
    steps: [
      ['<Ok>', 'debconf-note', '\r'],
      ['Ignore', 'debconf-select'],
    ],
  }),
  debconf('select-fr', 'dialog', 'debconf', 'debconf/frontend', { language: 'fr', cols: 120 }),
  debconf('boolean-ru', 'dialog', 'man-db', 'man-db/install-setuid', { language: 'ru', cols: 120 }),
  debconf('line-select', 'readline', 'debconf', 'debconf/priority'),
  debconf('line-select-pt', 'readline', 'debconf', 'debconf/frontend', { language: 'pt', cols: 120 }),
  debconf('line-boolean-de', 'teletype', 'man-db', 'man-db/install-setuid', { language: 'de' }),
  {
    run: 'kconfig-mconf /opt/programs/Kconfig',
    cols: 120,
    steps: [
      ['Networking', 'menuconfig', '\x1b[B'],
      [ANY, 'menuconfig-at-a-text'],
    ],
  },
  {
    run: 'mc -u',
    setup: 'touch a.log',
    steps: [
      ['Quit', '', '\x1b[18~'],
      ['directory name', 'mc-make-folder'],
    ],
  },
  {
    run: 'mc -u',
    setup: 'touch a.log',
    steps: [
      ['Quit', '', '\x1b[B\x1b[15~'],
      ['source mask', 'mc-copy'],
    ],
  },
  {
    run: 'ncdu',
    setup: 'seq 9999 > a.log',
    steps: [
      ['a.log', '', 'd'],
      [ANY, 'ncdu-delete', '\x1b[D'],
      [ANY, 'ncdu-delete-at-yes'],
    ],
  },
]
