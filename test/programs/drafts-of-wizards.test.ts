import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import { TYPISTS } from '../engine/draft/by-hand.js'
import { runDraft } from '../engine/draft/run-draft.js'
import { draftByHand } from '../engine/draft/with-tools.js'
import { CLI } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { open, untilExit, untilShown } from '../support/terminals.js'
import { useTools } from '../tools/support.js'
import { ANSWERS, CHANGED_MENUS, MENUS, PASSWORD, SAVED, savedIn, WIZARDS } from './wizards/index.js'

const times = (count, key) => Array(count).fill(key)
const BYTES = { Down: '\x1b[B', Enter: '\r', Space: ' ', Tab: '\t', Backspace: '\x7f' }
const bytesOf = (input, cursor = '[') =>
  typeof input === 'string' ? input.replace('\n', '\r') : input.map((key) => BYTES[key].replace('[', cursor)).join('')

/** What a person types for `SAVED`, each question in one go. */
function exchangesFor(library) {
  const boxed = library === 'whiptail' || library === 'dialog'
  const numbered = library === 'bash'
  const ticks = ['Down', 'Space', 'Down', 'Space', 'Down', 'Space', 'Enter']
  return [
    ['Project name', ...(boxed || library === 'clack' ? [times(6, 'Backspace')] : []), 'shop\n'],
    ['Region', numbered ? '12\n' : [...times(11, 'Down'), 'Enter']],
    ...(numbered ? ['2\n', '3\n', '4\n', '\n'] : [ticks]).map((input) => ['Features', input]),
    ['Delete', boxed ? ['Tab', 'Enter'] : library === 'inquirer' ? 'n\n' : 'n'],
    ['Owner', 'ops team\n'],
    ['password', `${PASSWORD}\n`],
  ]
}

const OTHER = {
  project_name: 'blog',
  region: 'ap-south',
  features: ['auth', 'metrics'],
  delete_old_database: 'yes',
  owner: 'web team',
  admin_password: 'another-secret-7',
}
const OTHER_SAVED = {
  name: 'blog',
  region: 'ap-south',
  features: 'auth,metrics',
  wipe: 'yes',
  owner: 'web team',
  password: OTHER.admin_password,
}

function useMenus(menus) {
  for (const [name, entries] of Object.entries(menus)) vi.stubEnv(name, entries)
}

async function expectToHold(yaml) {
  expect(yaml).not.toContain(PASSWORD)
  expect(parse(yaml).params, yaml).toMatchObject({
    project_name: { default: 'shop' },
    region: { default: 'eu-west' },
    features: { default: ['database', 'cdn'] },
    delete_old_database: { default: expect.stringMatching(/^no?$/i) },
    owner: { default: 'ops team' },
  })
  useMenus(CHANGED_MENUS)
  const result = await runDraft(yaml, OTHER)
  expect(result, yaml).toMatchObject({ status: 'completed' })
  expect(savedIn(result.cwd), yaml).toEqual(OTHER_SAVED)
}

describe.each(Object.keys(WIZARDS))("the draft of %s's wizard holds after its menus have changed", (library) => {
  const argv = WIZARDS[library]
  const cmd = argv.join(' ')
  const cursor = library === 'whiptail' || library === 'dialog' ? 'O' : '['
  const available = needs(library === 'whiptail' || library === 'dialog' ? library : 'bash')

  test.runIf(available)('when an agent typed it', async () => {
    const tools = useTools()
    useMenus(MENUS)
    const { yaml, folder, replay, run } = await draftByHand({ cmd }, exchangesFor(library), tools)
    expect(savedIn(folder)).toEqual(SAVED)
    await expectToHold(yaml)
    expect(savedIn(await replay({ admin_password: PASSWORD })), yaml).toEqual(SAVED)
    expect(await run({ ...OTHER, region: 'moon' })).toMatchObject({ status: 'yielded', reason: 'no_option' })
  })

  test.runIf(available)('when `answers` did', async () => {
    vi.stubEnv('DB_PASSWORD', PASSWORD)
    const tools = useTools({ secrets: ['DB_PASSWORD'] })
    useMenus(MENUS)
    const { yaml } = await draftByHand({ cmd }, [['Project name', { answers: ANSWERS, yield_time_ms: 100_000 }]], tools)
    await expectToHold(yaml)
  })

  test.runIf(available)('when a person typed it key by key, on the live page', async () => {
    const tools = useTools()
    useMenus(MENUS)
    const { job_id } = await tools.exec({ cmd, shell: 'bash' })
    const { terminal } = tools.sessions.find(job_id)
    for (const [shown, ...inputs] of exchangesFor(library)) {
      await untilShown(terminal, shown)
      await TYPISTS.person(terminal, inputs.map((input) => bytesOf(input, cursor)).join(''))
    }
    await untilExit(terminal)
    await expectToHold((await tools.draft({ job_id })).yaml)
  })

  test.runIf(available)('when `record` got each answer in one burst', async () => {
    const { terminal, cwd } = open([process.execPath, CLI, 'record', '-o', 'draft.yaml', '--', ...argv], {
      env: MENUS,
    })
    for (const [shown, ...inputs] of exchangesFor(library)) {
      await untilShown(terminal, shown)
      const text = inputs.map((input) => bytesOf(input, cursor)).join('')
      await terminal.input({ kind: 'raw', text })
    }
    await untilExit(terminal)
    expect(savedIn(cwd)).toEqual(SAVED)
    const yaml = readFileSync(join(cwd, 'draft.yaml'), 'utf8')
    await expectToHold(yaml)
  })
})
