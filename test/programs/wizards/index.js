// One wizard of six questions, written with several prompt libraries. Each writes what it was told to answers.txt.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const wizardFile = (name) => fileURLToPath(new URL(name, import.meta.url))

/** The argv of each. They need `MENUS` or `CHANGED_MENUS` in their environment. */
export const WIZARDS = {
  inquirer: [process.execPath, wizardFile('inquirer.mjs')],
  clack: [process.execPath, wizardFile('clack.mjs')],
  prompts: [process.execPath, wizardFile('prompts.mjs')],
  enquirer: [process.execPath, wizardFile('enquirer.mjs')],
  whiptail: ['bash', wizardFile('boxes.sh'), 'whiptail'],
  dialog: ['bash', wizardFile('boxes.sh'), 'dialog'],
  bash: ['bash', wizardFile('bash.sh')],
}

export const MENUS = {
  WIZARD_REGIONS:
    'us-east us-west ca-central sa-east af-south ap-east ap-south ap-north me-south eu-north eu-west-2 eu-west eu-south',
  WIZARD_FEATURES: 'auth logging database cdn metrics',
}

/** Entries were added and moved, so keys replayed by position choose wrongly. */
export const CHANGED_MENUS = {
  WIZARD_REGIONS: `il-central ${MENUS.WIZARD_REGIONS.replace('ap-east', 'ap-east ap-west')}`,
  WIZARD_FEATURES: 'backups auth cdn logging database metrics',
}

/** For the tools' `answers`, with `PASSWORD` as the secret `DB_PASSWORD`. They lead to `SAVED`. */
export const ANSWERS = [
  { question: 'Project name', answer: 'shop' },
  { question: 'Region', answer: 'eu-west' },
  { question: 'Features', check: ['database', 'cdn'] },
  { question: 'Delete', answer: 'no' },
  { question: 'Owner', answer: 'ops team' },
  { question: 'password', secret: 'DB_PASSWORD' },
]
export const PASSWORD = 'correct-horse-9'
export const SAVED = {
  name: 'shop',
  region: 'eu-west',
  features: 'cdn,database',
  wipe: 'no',
  owner: 'ops team',
  password: PASSWORD,
}

/** What a wizard that ran in `cwd` was told. */
export function savedIn(cwd) {
  const lines = readFileSync(join(cwd, 'answers.txt'), 'utf8').split('\n')
  return Object.fromEntries(Object.keys(SAVED).map((key, index) => [key, lines[index]]))
}
