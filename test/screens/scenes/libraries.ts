// Prompt libraries. Most scenes are wizards, so earlier answers stand above the question.
import { DOWN, still } from './parts.js'

const node = (library) => `node /opt/programs/wizard.mjs ${library}`
const python = (file) => `/opt/tools/conda/bin/python /opt/programs/${file}`
const textual = (screen, shown, cols) => still(`textual-${screen}`, python(`textual_app.py ${screen}`), shown, { cols })
const urwid = (screen, cols) => still(`urwid-${screen}`, python(`urwid_app.py ${screen}`), 'Setup', { cols })

const COPIER = `mkdir template; cat > template/copier.yml <<END
project_name: { type: str, help: 'What is your project called?' }
licence: { type: str, choices: [MIT, Apache-2.0, GPL-3.0], default: Apache-2.0 }
use_docker: { type: bool, default: true }
owner: { type: str, help: Owner }
port: { type: int, help: Port, default: 80 }
notes: { type: str, multiline: true, default: "old\\\\ntext" }
END`
const COOKIECUTTER = `mkdir -p 'template/{{cookiecutter.project_name}}'
echo '{"project_name": "demo", "licence": ["MIT", "BSD-3", "GPL-3.0"]}' > template/cookiecutter.json`
const TTY_PROMPT = `ruby -rtty-prompt -e 'ask = TTY::Prompt.new; ask.select("Région", %w[Nord Sud Ouest]); ask.multi_select("Fonctions", %w[auth logging cdn], default: 2); ask.enum_select("Éditeur", %w[nano vim emacs])'`

export const LIBRARIES = [
  {
    run: node('inquirer'),
    steps: [
      ['Project name', 'inquirer-input', 'shop\r'],
      ['ap-south', '', DOWN],
      ['ap-south', 'inquirer-select', '\r'],
      ['cdn', 'inquirer-checkbox', '\r'],
      ['Delete', 'inquirer-confirm', 'n\r'],
      ['password', 'inquirer-password', 'horse\r'],
      ['Apache', 'inquirer-rawlist', '1\r'],
      ['Conflict', 'inquirer-expand', 'y\r'],
      ['Overwrite', 'none-inquirer-finished'],
    ],
  },
  {
    run: node('clack'),
    cols: 40,
    steps: [
      ['Projekt', 'clack-text', 'laden\r'],
      ['ap-south', 'clack-select', '\r'],
      ['cdn', 'clack-multiselect', '\r'],
      ['Nein', 'clack-confirm', '\r'],
      ['Passwort', 'clack-password', 'pferd\r'],
      ['Pakete', 'none-clack-spinner'],
    ],
  },
  {
    run: node('prompts'),
    cols: 120,
    steps: [
      ['my-app', 'prompts-text', '\r'],
      ['华南', 'prompts-select', '\r'],
      ['cdn', 'prompts-multiselect', '\r'],
      ['TypeScript', 'prompts-toggle', '\r'],
      ['ap-south', 'prompts-autocomplete', '\r'],
      [/✔ Region/, 'none-prompts-finished'],
    ],
  },
  {
    run: node('enquirer'),
    steps: [
      ['Nombre', 'enquirer-input', '\r'],
      ['ap-south', 'enquirer-select', '\r'],
      ['cdn', 'enquirer-multiselect', '\r'],
      ['Borrar', 'enquirer-confirm', 'n'],
      ['5432', 'enquirer-form'],
    ],
  },
  still('ink-menu', 'node /opt/programs/ink.mjs menu', 'Blog', { cols: 40 }),
  still('ink-field', 'node /opt/programs/ink.mjs field', 'Project'),
  still('none-ink-tasks', 'node /opt/programs/ink.mjs tasks', 'Deploy'),
  {
    run: python('wizard.py questionary'),
    steps: [
      ['my-app', 'questionary-text', '\r'],
      ['ap-south', 'questionary-select', '\r'],
      ['cdn', 'questionary-checkbox', '\r'],
      ['Delete', 'questionary-confirm', 'n'],
      ['password', 'questionary-password', 'horse\r'],
      ['Next steps', 'none-questionary-finished'],
    ],
  },
  {
    run: '/opt/tools/conda/bin/python -m copier copy template out',
    setup: COPIER,
    steps: [
      ['called', 'copier-text', 'shop\r'],
      ['GPL', 'copier-select', '\r'],
      ['use_docker', 'copier-confirm', 'y'],
      ['Owner', 'copier-text-without-sign', 'ada\r'],
      ['80', 'copier-prefilled', 'x\r'],
      ['Invalid', 'copier-refused', '\x7f\r'],
      ['Finish', 'none-copier-text-area'],
    ],
  },
  {
    run: 'cookiecutter template',
    setup: COOKIECUTTER,
    steps: [
      ['demo', 'cookiecutter-text', '\r'],
      ['Choose', 'cookiecutter-choice'],
    ],
  },
  {
    run: python('wizard.py inquirer'),
    steps: [
      ['ap-south', 'python-inquirer-list', '\r'],
      ['cdn', 'python-inquirer-checkbox'],
    ],
  },
  {
    run: python('wizard.py click'),
    steps: [
      ['Port', '', 'eighty\r'],
      ['Error', 'click-refused', '\r'],
      ['Format', 'click-choice', '\r'],
      ['Delete', 'click-confirm', '\r'],
      ['Token', 'click-hidden'],
    ],
  },
  {
    run: python('wizard.py rich'),
    cols: 40,
    steps: [
      ['my-app', 'rich-prompt', '\r'],
      ['Delete', 'rich-confirm'],
    ],
  },
  still('simple-term-menu', python('wizard.py menu'), 'ap-south'),
  {
    run: python('wizard.py toolkit'),
    steps: [
      ['Owner', 'toolkit-toolbar', '\r'],
      ['my-app', 'toolkit-input', '\r\r'],
      ['ap-south', 'toolkit-radio', '\t\r'],
      ['Delete', 'toolkit-yes-no'],
    ],
  },
  ...[textual('input', 'Quit', 80), textual('prefilled', 'Quit', 40), textual('options', 'Quit', 80)],
  ...[
    textual('radio', 'Quit', 120),
    textual('selection', 'Quit', 80),
    textual('buttons', 'Quit', 80),
    textual('form', 'Quit', 80),
  ],
  still('none-textual-log', python('textual_app.py log'), 'jobs'),
  still('none-textual-editor', python('textual_app.py editor'), 'ready'),
  ...[urwid('edit', 40), urwid('menu', 80), urwid('radio', 80), urwid('check', 120), urwid('form', 80)],
  still('none-rich-progress', python('wizard.py progress'), 'Uploading'),
  still('none-tqdm', python('wizard.py tqdm'), 'Epoch'),
  {
    run: 'php /opt/programs/symfony.php',
    steps: [
      ['Project name', 'symfony-ask', 'shop\r'],
      ['[2]', 'symfony-choice', '\r'],
      ['Delete', 'symfony-confirm', '\r'],
      ['password', 'symfony-hidden', 'horse\r'],
      ['Saved', 'none-symfony-finished'],
    ],
  },
  still('composer-name', 'COMPOSER_ALLOW_SUPERUSER=1 composer init', 'Package name', { cols: 120 }),
  {
    run: TTY_PROMPT,
    steps: [
      ['Ouest', 'tty-prompt-select', '\r'],
      ['cdn', 'tty-prompt-multi', '\r'],
      ['emacs', 'tty-prompt-enum'],
    ],
  },
  still('tea-list', 'tea list', 'Redis'),
  {
    run: 'tea radio',
    cols: 40,
    steps: [
      ['Redis', '', DOWN],
      ['Redis', 'tea-radio'],
    ],
  },
  still('tea-field', 'tea field', 'my-app'),
  still('none-tea-pager', 'tea pager', 'Known'),
]
