import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { condaPrefix } from '../support/conda.js'
import { needs } from '../support/programs.js'
import { useTools } from '../tools/support.js'
import { ANSWERS, CHANGED_MENUS, MENUS, PASSWORD, SAVED, savedIn, WIZARDS, wizardFile } from './wizards/index.js'

const python = (library) => () => {
  const prefix = condaPrefix('python=3.12', 'questionary', 'inquirer', 'rich', 'simple-term-menu', 'survey')
  return [join(prefix, 'bin', 'python'), wizardFile('libraries.py'), library]
}
const ALL = {
  ...Object.fromEntries(Object.entries(WIZARDS).map(([name, argv]) => [name, () => argv])),
  // Ink draws nothing but its last frame when it finds itself under CI.
  ink: () => ['env', '-u', 'CI', process.execPath, wizardFile('ink.mjs')],
  questionary: python('questionary'),
  'python-inquirer': python('inquirer'),
  'rich and simple-term-menu': python('rich'),
  "prompt_toolkit's dialogs": python('dialogs'),
  survey: python('survey'),
  'tty-prompt': () => ['ruby', wizardFile('tty-prompt.rb')],
}

async function start(name, answers, menus = MENUS) {
  const tools = useTools(
    { secrets: ['DB_PASSWORD'] },
    { resolveSecret: (name) => (name === 'DB_PASSWORD' ? PASSWORD : undefined) },
  )
  for (const [key, value] of Object.entries({ ...menus, LC_ALL: 'C.UTF-8' })) vi.stubEnv(key, value)
  const cmd = ALL[name]()
    .map((word) => `'${word}'`)
    .join(' ')
  return { ...tools, result: await tools.exec({ cmd, answers }) }
}

describe.runIf(needs('whiptail', 'dialog', 'ruby', 'micromamba'))('the wizard', () => {
  test.each(Object.keys(ALL))('is answered in one call on %s', async (name) => {
    const { result, folder } = await start(name, ANSWERS.toReversed(), CHANGED_MENUS)
    expect(result.exit_code, result.text).toBe(0)
    expect(savedIn(folder)).toEqual(SAVED)
    expect(JSON.stringify(result)).not.toContain(PASSWORD)
  })

  test.each(Object.keys(WIZARDS))('stops at a wrong label and at a missing entry, and goes on, on %s', async (name) => {
    const [first, , features, ...rest] = ANSWERS
    const { result, write, folder } = await start(name, [first, { question: 'Region', answer: 'eu' }])
    expect(result, result.text).toMatchObject({ status: 'waiting', question: { kind: 'select' } })
    expect(result.text).toContain('eu-south')

    const { job_id } = result
    const { question } = await write({ job_id, select: 'EU-WEST' })
    expect(question).toMatchObject({ kind: 'check', checked: [expect.stringMatching(/^logging/)] })
    expect(question.text).toMatch(/^Features/)
    expect((await write({ job_id, check: features.check })).question).toMatchObject({ kind: 'confirm', focus: 'Yes' })
    expect((await write({ job_id, answers: rest })).exit_code).toBe(0)
    expect(savedIn(folder)).toEqual(SAVED)
  })
})
