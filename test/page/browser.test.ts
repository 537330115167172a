// To renew the pictures: DSH_EXPECT_SCREENSHOTS=docs/images npm run test:page -- -t 'light or dark'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { connect, PATIENT, REVISIONS } from '../mcp/support.js'
import { CHROMIUM, expectOthersRefused, openBrowser, openLivePage } from '../support/browser.js'
import { needs } from '../support/programs.js'
import { eventually, release } from '../tools/support.js'
import { serveAndOpen } from './support/opened.js'
import { DEPLOY, expectKeyOpens, FLEET, filesIn, hostsUpTo, KEYGEN, PASSPHRASE } from './support/scenes.js'

describe.runIf(needs(CHROMIUM, 'ssh-keygen', 'whiptail'))('over MCP', () => {
  test.each(REVISIONS)('on %s, a link is offered, and only ssh-keygen gets the passphrase', async (revision) => {
    const browser = await openBrowser()
    const elicited = []
    const { call, folder, temporary, faults } = await connect({
      revision,
      onElicit: (params) => elicited.push(params) && { action: 'accept' },
    })
    const results = [await call('exec_command', { cmd: KEYGEN, ...PATIENT })]
    const [{ job_id, text }] = results
    expect(text).toContain('ask_user')

    const first = call('write_stdin', { job_id, ask_user: 'To protect <b>your</b> key.', ...PATIENT })
    await eventually(() => expect(elicited).toMatchObject([{ mode: 'url', message: expect.stringContaining(KEYGEN) }]))
    const { page, answer, sees } = await openLivePage(browser, elicited[0].url)
    await page.locator('#request').getByText('To protect <b>your</b> key.').waitFor()
    expect(await page.locator('#request').innerText()).toContain(KEYGEN)
    expect(await page.getByPlaceholder('Your answer').getAttribute('type')).toBe('password')
    await answer('Enter passphrase', PASSPHRASE)
    results.push(await first)
    const second = call('write_stdin', { job_id, ask_user: 'Once more.', ...PATIENT })
    await answer('same passphrase again', PASSPHRASE)
    results.push(await second)
    await sees('fingerprint')

    expect(results.slice(1)).toMatchObject([{ user: 'answered' }, { user: 'answered', exit_code: 0 }])
    await expectKeyOpens(folder)
    results.push(await call('draft_recipe', { job_id }))
    expect(results.at(-1).yaml).toContain('secret: true')
    const kept = [...filesIn(folder), ...filesIn(temporary)].map((file) => readFileSync(file, 'utf8'))
    for (const secret of [PASSPHRASE, elicited[0].url.split('/').at(-2)]) {
      expect(JSON.stringify([results, kept])).not.toContain(secret)
    }
    expect([elicited.length, faults]).toEqual([1, []])
  })

  test('the person watches a run in colour, takes over, and hands back', async () => {
    const { call, folder, page, seesGreen, sees, press, takeKeyboard, browser, link } = await serveAndOpen()
    await page.getByText('No terminals yet').waitFor()
    const running = call('run_recipe', { source: DEPLOY, ...PATIENT })
    await seesGreen('Building')
    await page.getByText('step region').waitFor()
    await expectOthersRefused(browser, link)

    await takeKeyboard()
    const { job_id, ...paused } = await running
    expect(paused).toMatchObject({ status: 'yielded', reason: 'manual_input' })
    expect(paused.text).toContain('The user took the keyboard.')
    expect((await call('write_stdin', { job_id, chars: 'mine\n' })).text).toContain('the user has the keyboard')
    const waiting = call('run_recipe', { job_id, ...PATIENT })
    release(folder)
    await page.locator('#question').getByText('Ticket').waitFor()
    await page.keyboard.type('OPS-42\n')
    await sees('Region:')
    await press('Hand back')

    expect(await waiting).toMatchObject({
      status: 'completed',
      text: expect.stringContaining('handed the keyboard back'),
    })
    expect(readFileSync(join(folder, 'deployed'), 'utf8')).toBe('OPS-42 eu\n')
    expect((await call('draft_recipe', { job_id })).yaml).toMatch(/Ticket:.*OPS-42|OPS-42.*Ticket:/s)
    await page.locator('#status').getByText('Recipe completed').waitFor()
  })

  test("a run's programs are listed below it, and the person answers a real menu in one", async () => {
    const { call, page, folder, sees, press, takeKeyboard } = await serveAndOpen()
    const script = `whiptail --menu "Size for $0" 12 40 2 small 1G large 8G 2> $0`
    const run = { spawn: ['sh', '-c', script, '${{ item }}'], steps: [{ expect: { exit: 0 }, patient: true }] }
    const source = JSON.stringify({
      params: { hosts: { type: 'list' } },
      steps: [{ id: 'size', for_each: 'hosts', parallel: 2, on_fail: 'continue', run }],
    })
    const running = call('run_recipe', { source, params: { hosts: ['web', 'db'] }, ...PATIENT })
    const rows = page.locator('#list .name')
    await eventually(async () => expect(await rows.count()).toBe(3))
    expect((await rows.allInnerTexts()).sort()).toEqual(['recipe (inline)', 'size for db', 'size for web'])
    await rows.getByText('size for web').click()
    await sees('Size for web')
    await takeKeyboard()
    const { job_id } = await running
    await page.keyboard.press('ArrowDown')
    await page.locator('.option.focus', { hasText: 'large' }).waitFor()
    await page.keyboard.press('Enter')
    await eventually(() => expect(readFileSync(join(folder, 'web'), 'utf8')).toBe('large'))
    await rows.nth(0).click()
    await page.getByText('This recipe runs other programs').waitFor()
    await press('End')
    await page.locator('#status').getByText('Ended').waitFor()
    expect(await call('run_recipe', { job_id })).toMatchObject({ status: 'failed', reason: 'killed' })
  })

  test('output stays text, a late browser gets the screen, and the person declines and ends', async () => {
    const { call, page, sees, press } = await serveAndOpen()
    const cmd = `printf '\\033]0;owned\\007\\033[6n<img src=x onerror=alert(1)>\\n'; read -sd R; read -sp 'PIN: ' pin`
    const { job_id } = await call('exec_command', { cmd, wait_for: 'PIN: ', ...PATIENT })
    await page.reload()
    await sees('<img src=x onerror=alert(1)>')
    expect([await page.title(), await page.locator('main img').count()]).toEqual(['Terminals', 0])

    const asking = call('write_stdin', { job_id, ask_user: 'Why not.', ...PATIENT })
    await press('Decline')
    expect(await asking).toMatchObject({ user: 'declined', status: 'waiting' })
    await press('End')
    await page.locator('#status').getByText('Ended').waitFor()
    expect((await call('write_stdin', { job_id })).text).toContain('the user ended it')
  })

  test('the shell that the person chooses is saved, and runs the next command', async () => {
    const { call, page, press } = await serveAndOpen()
    const inUse = async () => (await call('exec_command', { cmd: 'basename $0', ...PATIENT })).output
    await press('Shells…')
    await page.getByRole('radio', { name: /^sh / }).click()
    await page.getByText('Commands run in sh (saved').waitFor()
    expect(await inUse()).toBe('sh\n')
    await press('Forget my choice')
    await page.getByText('Commands run in bash (detected').waitFor()
    expect(await inUse()).toBe('bash\n')
  })

  test('the page follows the light or dark setting', async () => {
    const size = { viewport: { width: 1240, height: 780 }, deviceScaleFactor: 1.25 }
    const { call, page, sees, temporary } = await serveAndOpen(size)
    const workdir = join(temporary, 'shop')
    await call('exec_command', { cmd: 'git init shop', workdir: temporary, ...PATIENT })
    await call('exec_command', { cmd: 'git push origin main', workdir, ...PATIENT })
    mkdirSync(join(workdir, 'keys'))
    await call('run_recipe', { source: FLEET, params: { hosts: hostsUpTo(12) }, ...PATIENT })
    await call('exec_command', { cmd: 'python3 -q', workdir, ...PATIENT })
    const { job_id } = await call('exec_command', { cmd: 'ls -a --color', workdir, keep_shell: true, ...PATIENT })
    const answers = [{ question: 'file in which to save', answer: 'keys/deploy' }]
    await call('exec_command', { job_id, cmd: 'ssh-keygen -t ed25519 -C deploy@shop', answers, ...PATIENT })
    await call('write_stdin', { job_id, ask_user: 'Choose a passphrase for the deploy key.', yield_time_ms: 0 })
    await sees('Enter passphrase')
    await page.getByPlaceholder('Your answer').fill(PASSPHRASE)

    const backgrounds = []
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme })
      const ink = () => page.locator('.xterm-rows').evaluate((rows) => getComputedStyle(rows).color)
      await eventually(async () =>
        expect(await ink()).toBe(colorScheme === 'dark' ? 'rgb(230, 232, 236)' : 'rgb(27, 30, 36)'),
      )
      backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor))
      const folder = process.env.DSH_EXPECT_SCREENSHOTS
      if (folder) await page.screenshot({ path: join(folder, `live-page-${colorScheme}.png`) })
    }
    expect(backgrounds).toEqual(['rgb(255, 255, 255)', 'rgb(22, 24, 29)'])
  })
})
