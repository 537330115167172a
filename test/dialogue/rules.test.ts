import { expect, test } from 'vitest'
import { answerAll } from '../../src/dialogue/answers/answer-all.js'
import { scripted } from '../channel/support.js'

/** Asks each prompt in turn, and gives what it got. */
async function given(prompts, entries, options) {
  const got = []
  const { channel, finish } = scripted(async (program) => {
    for (const prompt of [prompts].flat()) got.push(await program.ask(`${prompt} `))
  })
  const list = entries.map(([question, answer, more]) => ({ question, answer, ...more }))
  const { refusal } = await finish(answerAll(channel, list, options))
  return { got, stop: refusal?.message }
}

test.each([
  ['Directories:', 'directory', 'x', 'x'],
  ['HTTPS port:', 'http port', '80', undefined],
  ['project_name:', 'name', 'x', undefined],
  ['Name:', 'name?', 'x', undefined],
  ['请输入项目名称：', '项目', 'x', 'x'],
  ["remove file 'b.log'?", 'b.log ... remove', 'yes', 'yes'],
  ['name: (author)', 'author', 'x', undefined],
  ['It is old. Go on? [y/N]', 'It is old. Go on?', 'yes', 'y'],
  ['Sicherung anlegen? [J/n]', 'sicherung', 'yes', 'j'],
  ['Continuer ? [O/n]', 'continuer', 'true', 'o'],
  ['¿Continuar? [S/n]', 'continuar', 'no', 'n'],
  ['Продолжить? [Д/н]', 'продолжить', 'yes', 'д'],
  ['继续吗？[是/否]', '继续', 'no', '否'],
  ['続けますか (はい/いいえ)', '続け', 'yes', 'はい'],
  ['Datei löschen? [j/N]', 'datei', 'yes', undefined],
  ['Delete the file? [y/N]', 'file', 'no', 'n'],
  ['Force-delete the branch? [y/N]', 'branch', 'yes', undefined],
  ['Force-delete the branch? [y/N]', 'force-delete', 'yes', 'y'],
  ["Don't send reports? [y/N]", 'reports', 'no', undefined],
  ["Don't send reports? [y/N]", "don't send", 'yes', 'y'],
  ['Delete the file? [Y/n]', 'file', '', undefined],
  ['Go on without a backup? [y/N]', 'backup', 'no', undefined],
  ['Discard this hunk [y,n,q,a,d,e,?]?', 'hunk', 'abort', undefined],
  ['Stage this hunk [y,n,q,a,d,j,J,?]?', 'hunk', 'J', 'J'],
  ['replace a.txt? [y]es, [n]o, [A]ll, [N]one, [r]ename:', 'replace', 'no', 'n'],
  ['replace a.txt? [y]es, [n]o, [A]ll, [N]one, [r]ename:', 'replace', 'none', 'N'],
  ['Change (N)ame, (E)mail or (O)kay/(Q)uit?', 'change', 'okay', 'O'],
  ['Connect (yes/no/[fingerprint])?', 'connect', 'SHA256:abc', 'SHA256:abc'],
  ['Go on [y/N] with the rest?', 'go on', 'yes', 'y'],
  ['Keep it? (1=yes, 0=no)', 'keep', 'no', '0'],
  ['Region:\n  [us] United States\n  [eu] Europe\n >', 'region', 'europe', 'eu'],
  ['Cancel the install? [y/N]', 'install', 'yes', undefined],
  ['Install, or cancel? [y/N]', 'install', 'yes', 'y'],
  ['Decline to send reports? [y/N]', 'send reports', 'no', undefined],
  ['Delete everything except the cache? [y/N]', 'delete ... cache', 'yes', undefined],
  ['Delete branch feature/login? [y/N]', 'delete branch feature', 'yes', undefined],
  ['Delete branch feature/login? [y/N]', 'delete ... login', 'yes', 'y'],
  ['Delete logs and backups? [y/N]', 'delete logs', 'yes', undefined],
  ['Delete logs and backups? [y/N]', 'delete logs', 'no', 'n'],
  ['Remove test database and access to it? [Y/n]', 'remove test database', 'yes', 'y'],
  ['(a)bort, (r)etry, (i)gnore?', 'retry', 'ignore', 'i'],
  ['project_name:', 'project name', 'x', 'x'],
  ["Type 'YES' to go on:", 'type yes', 'YES', 'YES'],
  ['Release (and delete) directory m?', 'delete directory', 'yes', 'yes'],
  ['Are you sure?\nIt is old.\n[Y] Yes  [N] No\n(default is "Y"):', 'sure', 'no', 'N'],
  [`Kind ${'[long] '.repeat(10)}\n(dev):`, 'kind', 'x', 'x'],
  [`Skip ${'the slow tests '.repeat(4)}on this old\nmachine? [y/n]:`, 'machine', 'yes', undefined],
  [`Skip ${'the slow tests '.repeat(4)}on this old\nmachine? [y/n]:`, 'skip', 'yes', 'y'],
  ['Where do the files go?\nPress Enter to keep /opt\n>', 'files', '/srv', '/srv'],
  ['1) Install it\n2) Cancel\n>', 'install', 'cancel', '2'],
  ['Upgrade? This deletes all data. [y/N]', 'upgrade', 'yes', undefined],
  ['Upgrade? This deletes all data. [y/N]', 'deletes ... upgrade', 'yes', 'y'],
  ['Upgrade? This deletes all data. [y/N]', 'upgrade', 'no', 'n'],
  ['Upgrade? [y/N] This deletes all data.', 'upgrade', 'yes', undefined],
  ['Upgrade? [y/N] This deletes all data.', 'deletes ... upgrade', 'yes', 'y'],
  ['Upgrade? [y/N] (This deletes all data)', 'upgrade', 'yes', undefined],
  ['Upgrade? [y/N] (This deletes all data)', 'deletes ... upgrade', 'yes', 'y'],
  ['Upgrade? This deletes all data.', 'upgrade', 'yes', undefined],
  ['Upgrade? This deletes all data.', 'deletes ... upgrade', 'yes', 'yes'],
  ['Upgrade?\nThis deletes all data. [y/N]', 'upgrade', 'yes', undefined],
  ['Upgrade?\nThis deletes all data. [y/N]', 'upgrade ... deletes', 'yes', 'y'],
  ['Upgrade?\nThis takes an hour. [y/N]', 'upgrade', 'yes', 'y'],
  ['Upgrade? All data will be lost. [y/N]', 'upgrade', 'yes', undefined],
  ['Upgrade? All data will be lost. [y/N]', 'upgrade ... lost', 'yes', 'y'],
  ['Aktualisieren? Alle Daten gehen verloren. [j/N]', 'aktualisieren', 'yes', undefined],
  ['Recover lost files? [y/N]', 'recover', 'yes', 'y'],
  ['Uninstall Docker? [y/N]', 'docker', 'yes', undefined],
  ['Reset the database? [y/N]', 'database', 'yes', undefined],
  ['Do you want to block cookies? [y/N]', 'cookies', 'no', undefined],
  ['Use the block device? [y/N]', 'device', 'yes', 'y'],
  ['Disallow root login? [y/N]', 'root login', 'no', undefined],
  ['1) Everything but docs\n2) Minimal\nChoice:', 'choice', 'docs', undefined],
  ['Backups:\n1) prod\n2) staging\nName for the new backup:', 'name', 'staging', 'staging'],
  ['Steps:\n1. build\n2. test\nNew branch:', 'branch', 'test', 'test'],
  ['1) prod\n2) staging\nNew default (1-2):', 'new default', 'staging', '2'],
  ['Profiles:\n1) work\n2) home\nChoose a name for the copy:', 'name', 'work', undefined],
  ['Profiles:\n1) work\n2) home\nChoose a name:', 'name', '2', '2'],
  ['Tags:\n1) v1.0 beta\n2) v0.9\nTag to create:', 'tag', 'v1.0', 'v1.0'],
  ['Sources:\n1) a\n2) b\nTargets:\n1) b\n2) a\nSelect source number:', 'source', 'a', undefined],
  ['Sources:\n1) a\n2) b\nTargets:\n1) b\n2) a\nSelect target number:', 'target', 'a', '2'],
  ['Delete logs? This also deletes backups. [y/N]', 'delete logs', 'yes', undefined],
  ['Delete logs? This also deletes backups. [y/N]', 'also ... delete logs', 'yes', 'y'],
  ['Delete logs? They are deleted for good. [y/N]', 'delete logs', 'yes', 'y'],
  ['Upgrade? [y/N]\nThis deletes all data.\x1b[A\x1b[15G', 'upgrade', 'yes', undefined],
  ['Upgrade? [y/N]\nThis deletes all data.\x1b[A\x1b[15G', 'deletes ... upgrade', 'yes', 'y'],
  ['Upgrade? This deletes all data. [y,n,?]', 'upgrade', 'yes', undefined],
  ['Migrate?\nThe table will be dropped.\n[y/N]', 'migrate', 'yes', undefined],
  ['Migrate?\nThe table will be dropped.\n[y/N]', 'dropped ... migrate', 'yes', 'y'],
  ['Sync? [y/N]\nCtrl-C to cancel | This overwrites your files\x1b[A\x1b[12G', 'sync', 'yes', undefined],
  ['Sync? [y/N]\nYour files will be deleted. Press Ctrl-C to cancel.\x1b[A\x1b[12G', 'sync', 'yes', undefined],
  ['Sync? [y/N]\nBackspace: delete | Esc: abort\x1b[A\x1b[12G', 'sync', 'yes', 'y'],
  ['1) Download 3 files\n2) Verify\nNumber of retries:', 'retries', '3', undefined],
  ['1) 2048 bits\n2) 4096 bits\nSize:', 'size', '4096', '2'],
  ['Reset it and lose all rows? [y/N]', 'reset', 'yes', undefined],
  ['(parted)', 'parted', 'quit', 'quit'],
  ['Change (N)ame or (O)kay/(Q)uit?', 'okay', 'okay', 'O'],
  ['Change (N)ame or (O)kay/(Q)uit?', 'name', 'Ada', undefined],
  ['Keep it? (Y)es / (N)o / A(u)to rename', 'rename', 'yes', undefined],
  ['use_docker [n]:', 'use_docker', 'yes', 'y'],
  ['debug [False]:', 'debug', 'yes', 'True'],
  ['Est-ce correct ?\n  [non]:', 'correct', 'yes', 'oui'],
  ['Weiter [nein]:', 'weiter', 'yes', 'ja'],
  ['姓名は何ですか。\n  [Unknown]:', '姓名', '山田', '山田'],
  ['¿Es correcto?\n  [no]:', 'correcto', 'yes', 'sí'],
  ['Language [ja]:', 'language', 'no', 'no'],
  ["Sure? (Type 'yes' in capital letters):", 'sure', 'yes', undefined],
  ["Sure? (Type 'yes' in capital letters):", 'sure', 'YES', 'YES'],
  ['Type "PROD" to confirm:', 'confirm', 'yes', undefined],
  ["Type 'yes' to confirm:", 'confirm', 'yes', 'yes'],
  ["examine 'a.txt'?\n(enter ? for help) [Ynsq?]", 'examine', 'no', 'n'],
  ['Use the (c)hanged file, or (d)elete it.\nWhat now?', 'what now', 'delete', 'd'],
  ['Commands: (a)dd, (d)elete\nName:', 'name', 'delete', 'delete'],
  ['Select: (p) Postpone, (df) Show diff,\n        (s) Show all:', 'select', 'Show diff', 'df'],
  ['"a" exists.\nr)ename R)ename-all\ns)kip q)uit (rRsq):', 'exists', 'rename', 'r'],
  ['Kind: (single, library)\n[s/l]?', 'kind', 'library', 'l'],
  ['Replace the file:\n  Path: a.txt\nwith:\n  Size: 4\n(Y)es / (N)o / (Q)uit?', 'replace ... a.txt', 'yes', 'Y'],
  ['Reason:\n  0 = None\n  1 = Stolen\n  Q = Cancel\nYour decision?', 'reason', 'stolen', '1'],
  ['Kind\n   p   primary (4 free)\n   e   extended\nSelect (default p):', 'kind', 'extended', 'e'],
  ['  a = 1\n  b = 2\n(Pdb)', 'pdb', 'continue', 'continue'],
  ['[1] a\n[2] b\nUse commas.\nKeep which? (1 - 2, [a]ll, [n]one):', 'which', 'b', '2'],
  ['[1] a\n[2] b\nUse commas.\nKeep which? (1 - 2, [a]ll, [n]one):', 'which', 'none', 'n'],
  [`The changes ${'are not saved, '.repeat(4)}\nso choose:\n1) Write\n2) Leave\n[12?q]?`, 'changes', 'write', '1'],
  ['Conflict on a.js (yaxH)', 'conflict', 'Overwrite', undefined],
  ['No remotes. Make one?\nn) New remote\nq) Quit\nn/q>', 'n/q', 'n', 'n'],
  ['bak      alias\n\ne) Edit\nq) Quit\ne/q>', 'alias', 'Edit', undefined],
  ['Enter name for new remote.\nname>', 'enter name', 'bak', 'bak'],
  ['Enter ".help" for usage hints.\ndb>', 'hints', 'x', undefined],
  ['Your name is set.\ndb>', 'name', 'bak', undefined],
  ['Mail: Checking the database:\n', 'database', 'shop', undefined],
  ['1. Wipe\n2. Keep\nAction:', 'action', 'keep', '2'],
  [`${Array.from({ length: 40 }, (_, n) => `${n + 1}) zone-${n + 1}`).join('\n')}\nZone:`, 'zone', 'zone-3', '3'],
])('at %j, the entry %j with %j gives %j', async (prompt, question, answer, typed) => {
  expect((await given(prompt, [[question, answer]])).got[0]).toBe(typed)
})

test.each([
  ['Foo deinstallieren?', 'deinstallieren'],
  ['Foo blockieren?', 'blockieren'],
  ['Révoquer foo ?', 'révoquer'],
  ['Masquer foo ?', 'masquer'],
  ['¿Desinstalar foo?', 'desinstalar'],
  ['¿Denegar foo?', 'denegar'],
  ['Revogar foo?', 'revogar'],
  ['Proibir foo?', 'proibir'],
  ['Отозвать foo?', 'отозвать'],
  ['Заблокировать foo?', 'заблокировать'],
  ['卸载 foo？', '卸载'],
  ['屏蔽 foo？', '屏蔽'],
  ['foo をアンインストールしますか？', 'アンインストール'],
  ['foo を無視しますか？', '無視'],
])('a yes to "%s" must name the deed', async (question, deed) => {
  const answered = async (entry) => (await given(`${question} [y/N]`, [[entry, 'yes']])).got
  expect([await answered('foo'), await answered(deed)]).toEqual([[], ['y']])
})

test.each([
  ['Number of the new branch:', '2'],
  ['Nummer des neuen Zweigs:', '2'],
  ['Номер новой ветки:', '2'],
  ['Name of the new branch:', 'test'],
  ['Name des neuen Zweigs:', 'test'],
  ['Имя новой ветки:', 'test'],
])('below a numbered list, a label at "%s" is typed as %s', async (prompt, typed) => {
  expect((await given(`1. build\n2. test\n${prompt}`, [[prompt, 'test']])).got).toEqual([typed])
})

test.each([
  ['1) y\n2) n', 'no', '2'],
  ['1) Off\n2) On', 'yes', '2'],
  ['1) False\n2) True', 'no', '1'],
  ['1) on\n2) off\n3) auto', 'yes', undefined],
  ['1) p\n2) n', 'no', undefined],
])('among %j, %s is typed as %s', async (options, answer, typed) => {
  expect((await given(`${options}\nUse TLS?`, [['tls', answer]])).got[0]).toBe(typed)
})

test('two entries that fit with different answers stop the call', async () => {
  const { got, stop } = await given('Admin port:', [
    ['admin', 'ada'],
    ['port', '81'],
  ])
  expect(got).toEqual([])
  expect(stop).toContain('"admin" and "port" both fit')
})

test('an entry that only lacks a blank keeps a more general one from answering', async () => {
  const { got, stop } = await given('User name:', Object.entries({ name: 'shop', username: 'root' }))
  expect(got).toEqual([])
  expect(stop).toContain('"username" may be meant')
})

test.each([
  ['Keep your data? [y/N]', 'destroys'],
  ['Unsaved changes will be lost. Continue? [Y/n]', 'destroys'],
  ['Force-push to main? [Y/n]', 'destroys'],
  ['Action (keep/recreate) [recreate]:', 'destroys'],
  ['description:', 'no default is shown'],
])('defaults stops at %j, and says why', async (prompt, why) => {
  expect(await given(prompt, [], { defaults: true })).toEqual({ got: [], stop: expect.stringContaining(why) })
})

test('a yes that destroys is told what to quote', async () => {
  expect((await given('Erase the disk? [y/N]', [['disk', 'yes']])).stop).toContain('"Erase ... disk"')
  expect((await given('Format the disk? [y/N]', [['disk', 'yes']])).stop).toContain('"Format ... disk"')
})

test.each([
  [
    'another entry',
    [
      ['port', '1'],
      ['port', '2'],
    ],
    {},
  ],
  ['repeat', [['port', '1', { repeat: true }]], {}],
  ['defaults', [['port', '1']], { defaults: true }],
])('the same question again stops the call, also with %s', async (_, entries, options) => {
  const { got, stop } = await given(['Port [80]:', 'Too low.\nPort [1]:'], entries, options)
  expect(got).toEqual(['1'])
  expect(stop).toContain('came again')
})

test('a command prompt may come back', async () => {
  expect(
    (
      await given(
        ['gpg>', 'gpg>'],
        [
          ['gpg>', 'trust'],
          ['gpg>', 'save'],
        ],
      )
    ).got,
  ).toEqual(['trust', 'save'])
})

test('repeat answers every question that it fits', async () => {
  const { got } = await given(['remove a?', 'remove b?'], [['remove', 'no', { repeat: true }]])
  expect(got).toEqual(['no', 'no'])
})

test.each([
  ['Port [80]:', true],
  ['name: (demo)', true],
  ['Delete it? [y/N]', true],
  ['Owner:', false],
  ['Password [old]:', false],
  ['Delete it? [Y/n]', false],
  ['These will be removed:\n  vim\nGo on? [Y/n]', false],
  ['1) Keep\n2) Erase all\nChoice [2]:', false],
  ['Format the disk? [Y/n]', false],
  ['Do you want to format /dev/sdb1 now? [Y/n]', false],
  ['The card will be formatted.\nContinue? [Y/n]', false],
  ['Format the code with Prettier? [Y/n]', true],
  ['Format of the date [ISO]:', true],
  ['project_colour [red]:', false],
])('with defaults, %j takes its default: %s', async (prompt, isTaken) => {
  expect((await given(prompt, [['colour', 'blue']], { defaults: true })).got).toEqual(isTaken ? [''] : [])
})

test('the same keys after other text are a new question, and after the same text a refusal', async () => {
  const hunk = (word) => `${`+ ${word}\n`.repeat(20)}Stage this hunk [y,n,q]?`
  const { got, stop } = await given([hunk('one'), hunk('two'), hunk('two')], [['stage', 'y', { repeat: true }]])
  expect([got, stop]).toEqual([['y', 'y'], expect.stringContaining('came again')])
})

test.each([
  ['Port [5432]:', 'port', 'abc', 'abc'],
  ['1) sda\n2) sdb\nDisk [1]:', 'disk', 'sdb', '2'],
])('`defaults` does not replace an answer that %j may have refused', async (prompt, question, answer, typed) => {
  const prompts = [prompt, 'That failed. Try again? [Y/n]', prompt]
  const { got, stop } = await given(prompts, [[question, answer]], { defaults: true })
  expect([got, stop]).toEqual([[typed, ''], expect.stringContaining('has come back')])
})

test('`defaults` ends a loop that a yes has kept going', async () => {
  const prompts = ['Add a user? [y/N]', 'Name [guest]:', 'Add a user? [y/N]']
  expect(await given(prompts, [['add', 'yes']], { defaults: true })).toEqual({ got: ['y', '', ''] })
})
