import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { PATIENT } from '../mcp/support.js'
import { CHROMIUM, openLivePage } from '../support/browser.js'
import { needs } from '../support/programs.js'
import { eventually } from '../tools/support.js'
import { serveAndOpen } from './support/opened.js'
import { expectKeyOpens, KEYGEN, PASSPHRASE } from './support/scenes.js'

describe.runIf(needs(CHROMIUM, 'ssh-keygen'))('over MCP', () => {
  test('with no mouse and in a narrow window, the person takes over, pastes and hands back', async () => {
    const options = { permissions: ['clipboard-read', 'clipboard-write'], viewport: { width: 380, height: 700 } }
    const { call, page, folder, sees } = await serveAndOpen(options)
    const { keyboard } = page
    async function paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text)
      await keyboard.press('Control+V')
      await keyboard.press('Enter')
    }
    const { job_id } = await call('exec_command', { cmd: `${KEYGEN} -q; echo Notes:; cat > notes`, ...PATIENT })
    await call('exec_command', { cmd: 'echo other', ...PATIENT })
    await sees('other')
    for (const key of ['Tab', 'Tab', 'Tab', 'ArrowDown', 'Enter']) await keyboard.press(key)
    await sees('Enter passphrase')
    for (const key of ['Tab', 'Enter']) await keyboard.press(key)
    await page.getByText('Ctrl+]').waitFor()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380)

    for (const next of ['same passphrase again', 'Notes:']) {
      await paste(PASSPHRASE)
      await sees(next)
    }
    const notes = `${'é long line '.repeat(2000)}\n${'short\n'.repeat(2000)}end`
    await paste(notes)
    await eventually(() => expect(readFileSync(join(folder, 'notes'), 'utf8') === `${notes}\n`).toBe(true))
    await expectKeyOpens(folder)
    await keyboard.press('Control+]')
    await page.locator('#take:focus').waitFor()
    expect((await call('write_stdin', { job_id })).text).toContain('handed the keyboard back')
    expect(await page.content()).not.toContain('tr0ub4dor')
  })

  test('the password form takes no stray key and no second click, names the program, and goes with the server', async () => {
    const { call, client, page, folder, browser, link } = await serveAndOpen()
    const { job_id } = await call('exec_command', {
      cmd: `cd . && ${KEYGEN}; read -sp PIN:`,
      keep_shell: true,
      ...PATIENT,
    })
    const ask = () => call('write_stdin', { job_id, ask_user: 'Please.', ...PATIENT })
    const field = page.getByPlaceholder('Your answer')
    await page.getByRole('searchbox').focus()
    const first = ask()
    await field.waitFor()
    expect(await page.locator('#request-program').innerText()).toBe(KEYGEN)
    expect(await page.evaluate(() => document.activeElement.id)).toBe('search')
    await field.press('Enter')
    await field.fill(PASSPHRASE)
    await page.getByRole('button', { name: 'Send' }).dblclick()
    expect(await first).toMatchObject({ user: 'answered', prompt: expect.stringContaining('again') })
    expect(await page.locator('#problem').isHidden()).toBe(true)

    const tabs = []
    for (let count = 0; count < 6; count++) tabs.push(await openLivePage(browser, link))
    const second = ask()
    for (const tab of tabs) await tab.page.locator('#request-prompt').getByText('again').waitFor()
    await tabs[0].answer('again', PASSPHRASE)
    expect((await second).user).toBe('answered')
    await expectKeyOpens(folder)
    expect(await page.locator('#offline').isHidden()).toBe(true)

    await call('write_stdin', { job_id, wait_for: 'PIN:', yield_time_ms: 1000 })
    await call('write_stdin', { job_id, ask_user: 'Your PIN.', yield_time_ms: 0 })
    await page.locator('#request-prompt').getByText('PIN:').waitFor()
    process.kill(client.transport.pid, 'SIGKILL')
    await page.getByText('The connection is lost').waitFor()
    expect(await page.locator('body').innerText()).not.toMatch(/Running|Waiting|Needs your|is needed|Take the keyboard/)
    expect(await page.title()).toBe('Terminals')
  })
})
