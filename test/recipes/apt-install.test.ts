import { describe, expect, test } from 'vitest'
import { packageThatAsks, startAptMachine } from './support/apt.js'
import { ADMIN, GUEST, systemTests } from './support/machine.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'

const TEXT = { Type: 'string', Default: 'localhost', Description: 'Name of the mail server:' }
const MENU = {
  Type: 'select',
  Choices: 'small plus, small, medium, large',
  Default: 'medium',
  Description: 'Cache size:',
}
const OFF = { Type: 'boolean', Default: 'false', Description: 'Start at boot?' }
const ON = { Type: 'boolean', Default: 'true', Description: 'Send usage reports?' }
const BOXES = { Type: 'multiselect', Choices: 'red, green', Description: 'Colours to enable:' }
const NOTE = { Type: 'note', Description: 'Read the manual\n It explains everything.' }

async function startInstall(packages, params) {
  const machine = await startAptMachine()
  machine.publish(...packages)
  const start = () => startRecipe('apt-install', { packages: [packages[0].name], ...params }, machine.as('root'))
  return { machine, start }
}

/** The two ways for a package to own /etc/test.conf, each with its own question about a changed file. */
const CONFIG_FILES = {
  dpkg: (text) => ({ 'etc/test.conf': text, 'DEBIAN/conffiles': '/etc/test.conf\n' }),
  ucf: (text) => ({
    'usr/share/test.conf': text,
    'DEBIAN/postinst': '#!/bin/sh -e\nucf /usr/share/test.conf /etc/test.conf\n',
  }),
}

async function startUpgrade(owner, params) {
  const files = (version) => CONFIG_FILES[owner](`version ${version}\n`)
  const versions = ['1', '2'].map((version) => ({ name: 'test-conf', version, files: files(version) }))
  const { machine, start } = await startInstall(versions, params)
  machine.sh('apt-get install test-conf=1; echo mine >/etc/test.conf')
  return { machine, ...start() }
}

describe.runIf(systemTests('apt-get', 'dpkg-scanpackages', 'whiptail', 'ucf'))('apt-install', () => {
  test('confirms a dependency through sudo, whatever the locale', async () => {
    const machine = await startAptMachine()
    machine.publish({ name: 'test-app', fields: 'Depends: test-lib\n' }, { name: 'test-lib' }, { name: 'test-more' })
    const params = { packages: ['test-app', 'test-more'], sudo: true, sudo_password: ADMIN.password }

    completed(await runRecipe('apt-install', params, machine.as(ADMIN.user, { env: machine.german() })))
    expect(machine.installed()).toEqual(['test-app=1', 'test-lib=1', 'test-more=1'])
  })

  test('fills in dialogs from `answers`, in any order, and takes the defaults of the rest', async () => {
    const answers = {
      'usage reports': 'no',
      'Cache size': 'small',
      'at boot': 'yes',
      'mail server': '-mail é',
      Colours: ['green', 'red'],
    }
    const asks = packageThatAsks([TEXT, NOTE, MENU, OFF, ON, BOXES, { ...TEXT, Description: 'Database host:' }])
    const { machine, start } = await startInstall([asks], { answers, accept_defaults: true })

    completed(await start().stopped())
    expect(machine.sh('cat /srv/answers').split('\n')).toEqual([
      '-mail é',
      '',
      'small',
      'true',
      'false',
      'red, green',
      'localhost',
    ])
  })

  test.each([
    ['has no answer', MENU, {}, 'asked', ['Down', 'Enter'], 'large'],
    ['wants yes or no', OFF, { 'at boot': 'perhaps' }, 'no_option', ['Left', 'Enter'], 'true'],
    ['lacks the entry', MENU, { 'Cache size': 'huge' }, 'no_option', ['Home', 'Enter'], 'small plus'],
  ])('hands over a dialog that %s', async (_, question, answers, reason, keys, stored) => {
    const { machine, start } = await startInstall([packageThatAsks([question])], { answers })
    const { started, stopped, resume } = start()
    const run = await started

    expect(await stopped()).toMatchObject({ reason, screen: expect.stringContaining(question.Description) })
    run.noteManualInput()
    await run.terminal.input({ kind: 'keys', keys })
    completed(await resume())
    expect(machine.sh('cat /srv/answers')).toBe(stored)
  })

  test.each([
    ['keep', 'dpkg', 'mine'],
    ['keep', 'ucf', 'mine'],
    ['replace', 'dpkg', 'version 2'],
    ['replace', 'ucf', 'version 2'],
  ])('can %s a changed configuration file of %s', async (changed_config, owner, text) => {
    const { machine, stopped } = await startUpgrade(owner, { changed_config })

    completed(await stopped())
    expect(machine.installed()).toEqual(['test-conf=2'])
    expect(machine.sh('cat /etc/test.conf')).toBe(text)
  })

  test('asks about a changed configuration file by default', async () => {
    const { machine, stopped, resume } = await startUpgrade('dpkg')

    expect(asked(await stopped()).message).toContain('test.conf was changed here')
    expect(machine.sh('cat /etc/test.conf')).toBe('mine')
    completed(await resume('y'))
    expect(machine.sh('cat /etc/test.conf')).toBe('version 2')
  })

  test("hands over ucf's dialog about a changed configuration file by default", async () => {
    const { machine, stopped } = await startUpgrade('ucf')

    expect(asked(await stopped()).screen).toContain('keep the local version')
    expect(machine.sh('cat /etc/test.conf')).toBe('mine')
  })

  test('asks before it removes a package', async () => {
    const { machine, start } = await startInstall([
      { name: 'test-new', fields: 'Conflicts: test-old\n' },
      { name: 'test-old' },
    ])
    machine.sh('apt-get install test-old')
    const { stopped, resume } = start()

    expect(asked(await stopped()).message).toBe('Installing would remove test-old. Go on?')
    expect(failed(await resume('n'))).toContain('Abort.')
    expect(machine.installed()).toEqual(['test-old=1'])
  })

  test('fails in the words of apt', async () => {
    const machine = await startAptMachine()
    machine.publish({ name: 'test-broken', files: { 'DEBIAN/postinst': '#!/bin/sh\necho no licence; exit 1\n' } })
    const install = (name, user) => runRecipe('apt-install', { packages: [name] }, machine.as(user))

    expect(failed(await install('test-missing', 'root'))).toContain('E: Unable to locate package test-missing')
    expect(failed(await install('test-broken', GUEST.user))).toContain('are you root?')
    const broken = await install('test-broken', 'root')
    expect(failed(broken)).toContain('E: Sub-process /usr/bin/dpkg returned an error code (1)')
    expect(broken.output).toContain('no licence')
    expect(machine.installed()).toEqual([])
  })

  test.each(['--purge', 'test-app-'])('refuses %s, which apt would not take as a package to install', async (name) => {
    const machine = await startAptMachine()
    expect(() => startRecipe('apt-install', { packages: [name] }, machine.as('root'))).toThrow(/packages/)
  })
})
