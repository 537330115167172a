import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { connect, PATIENT } from '../mcp/support.js'
import { CHROMIUM } from '../support/browser.js'
import { needs } from '../support/programs.js'
import { eventually, GATE, numbers, release } from '../tools/support.js'
import { openPageOf, serveAndOpen } from './support/opened.js'
import { FLEET, hostsUpTo } from './support/scenes.js'

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText())

describe.runIf(needs(CHROMIUM))('over MCP', () => {
  test("a recipe's parameters head its view and its row, and without the server no other row can be chosen", async () => {
    const server = await connect()
    for (const word of ['one', 'two']) {
      await server.call('run_recipe', { recipe: 'sh-run', params: { commands: [`echo ${word}`] }, ...PATIENT })
    }
    const { page } = await openPageOf(server)
    await page.locator('#label').getByText('commands=["echo two"]').waitFor()
    const row = page.locator('#list .row', { hasText: 'commands=["echo one"]' })
    expect(await row.isDisabled()).toBe(false)
    await server.client.close()
    await page.locator('#offline').waitFor()
    expect(await row.isDisabled()).toBe(true)
  })

  test('one who comes late sees what ran, what was answered and what failed', async () => {
    const server = await connect()
    const { call, folder } = server
    const long = (host) => `echo ${'deploying the shop '.repeat(4)}to ${host} ${'with all checks '.repeat(4)}`.trim()
    for (const host of ['web-1', 'web-2']) await call('exec_command', { cmd: long(host), ...PATIENT })
    const answers = [{ question: 'Region', answer: 'eu-west' }]
    await call('exec_command', { cmd: 'read -p "Region: " r; seq 200000; exit 2', answers, ...PATIENT })
    const { job_id } = await call('run_recipe', { source: FLEET, params: { hosts: hostsUpTo(13) }, ...PATIENT })
    const { page, choose, sees, press } = await openPageOf(server, CLIPBOARD)

    await page.locator('#status').getByText('Paused at restart for app-prod-13').waitFor()
    await call('run_recipe', { job_id, answer: 'y', ...PATIENT })
    await page.locator('[data-tone=bad] #status').getByText('13 of 13 done, of which 1 failed').waitFor()
    const programs = await page.locator('#programs .row').allInnerTexts()
    expect([programs.length, programs[0]]).toEqual([13, expect.stringMatching(/app-prod-07.*failed.*code 255/s)])
    await choose('app-prod-07')
    await sees('no route to app-prod-07')

    await choose('web-1')
    await page.getByRole('heading', { name: long('web-1') }).waitFor()
    expect(await page.locator('.facts').innerText()).toMatch(new RegExp(`${folder}\\s+[\\d:]{8} to [\\d:]{8}`))

    await choose('seq 200000')
    await sees('200000')
    expect(await page.locator('#timeline').innerText()).toMatch(
      /The agent answered.*Region:\s+eu-west.*exited with code 2/s,
    )
    await page.getByRole('searchbox').fill('region')
    await page.getByText('1 of 1').waitFor()
    expect(await page.locator('#output').evaluate((view) => view.scrollTop)).toBe(0)
    const all = `Region: eu-west\n${numbers(200_000)}`
    expect((await page.locator('#parts').textContent()) === all).toBe(true)
    await press('Copy')
    await page.getByText('Copied').waitFor()
    expect((await clipboardOf(page)) === all).toBe(true)
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()])
    expect(readFileSync(await download.path(), 'utf8') === all).toBe(true)
  })

  test('the page follows the agent, but not away from what the person chose, scrolled to or selected', async () => {
    const { call, page, folder, choose, sees } = await serveAndOpen(CLIPBOARD)
    const shows = (command) => page.locator('#label').getByText(command).waitFor()
    const cmd = `seq 300; for word in first second; do ${GATE}; seq 50; echo $word; done; read x`
    const { job_id } = await call('exec_command', { cmd, wait_for: '300', ...PATIENT })
    await sees('300')
    await call('exec_command', { cmd: 'echo newer', ...PATIENT })
    await shows('echo newer')
    await choose('seq 300')
    await page.reload()
    await sees('300')

    const row = await page.locator('.xterm-rows').getByText('299').boundingBox()
    await page.mouse.dblclick(row.x + 5, row.y + 5)
    release(folder)
    await page.getByText('holds still').waitFor()
    await page.keyboard.press('Control+C')
    expect(await clipboardOf(page)).toBe('299')
    await sees('first')

    await page.getByLabel('Follow the agent').check()
    const waiting = call('write_stdin', { job_id, wait_for: 'second', ...PATIENT })
    await shows('seq 300')
    await page.locator('#screen').hover()
    await page.mouse.wheel(0, -100)
    const output = page.locator('#output')
    await output.getByText('first').waitFor()
    await page.mouse.wheel(0, -100_000)
    const scrolled = () => output.evaluate((view) => view.scrollTop)
    await eventually(async () => expect(await scrolled()).toBe(0))
    release(folder)
    await waiting
    await call('exec_command', { cmd: 'echo newest', ...PATIENT })
    await page.locator('#list').getByText('echo newest').waitFor()
    await page.getByRole('button', { name: 'New output' }).waitFor()
    expect([await scrolled(), await page.locator('#label').innerText()]).toEqual([0, cmd])
    await page.getByRole('button', { name: 'New output' }).click()
    await sees('second')
  })
})
