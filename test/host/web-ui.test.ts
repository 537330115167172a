// To renew the README's picture: DSH_EXPECT_SCREENSHOT=docs/images/web-ui.png npm run test:host -- web-ui
import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findProgram } from '../../src/terminal/platform/index.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useDsh } from './support/dsh.js'

const dsh = useDsh('web')

const SLOW = 90_000
const PASSPHRASE = 'correct horse battery staple'

async function openPage(url) {
  const browser = await chromium.launch({ executablePath: findProgram('chromium', process.env, process.cwd()) })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({
    viewport: { width: 1180, height: 700 },
    deviceScaleFactor: 1.5,
    locale: 'en-US',
  })
  page.setDefaultTimeout(SLOW)
  await page.goto(url)
  return page
}

async function openWorkspace(page, name) {
  await page.getByRole('button', { name: 'Continue' }).click()
  await page.getByRole('button', { name: 'Choose workspace' }).click()
  const picker = page.getByRole('dialog', { name: 'Select Workspace Directory' })
  await picker.getByText(name).click()
  await picker.getByRole('button', { name: 'Open', exact: true }).click()
}

test.runIf(needs('chromium', 'ssh-keygen'))('a chat in the web UI runs a recipe and shows its card', async () => {
  const home = scratch()
  const cwd = join(home, 'shop')
  mkdirSync(cwd)
  const { model, log } = await dsh.start({
    cwd,
    args: ['--host', '127.0.0.1', '--port', '0', '--no-open'],
    // Told that it runs under SSH, the harness picks folders in the page and not in a native dialog.
    env: { HOME: home, SSH_TTY: '/dev/null', DEPLOY_PASSPHRASE: PASSPHRASE },
    patch: [{ id: 'dsh-expect', config: { secrets: ['DEPLOY_PASSPHRASE'] } }],
    title: 'Make a deploy key',
  })
  const url = await vi.waitUntil(() => log().match(/dsh web: (\S+)\n/)?.[1], SLOW)
  const page = await openPage(url)
  await openWorkspace(page, 'shop')

  await page
    .getByRole('textbox', { name: /^Describe|^Message/ })
    .fill('Make a deploy key, protected with DEPLOY_PASSPHRASE.')
  await page.getByRole('button', { name: 'Send message' }).click()
  const input = {
    recipe: 'ssh-keygen',
    params: { path: 'deploy_key', comment: 'deploy@shop' },
    secrets: { passphrase: 'DEPLOY_PASSPHRASE' },
  }
  expect(await model.call('run_recipe', input)).toContain('[status: completed]')
  await model.say('The key is in `deploy_key`, and its public half in `deploy_key.pub`.')
  await page.getByText('its public half').waitFor()

  // The harness draws a terminal card with its title; any other card would show the call's JSON.
  await page.getByRole('button', { name: 'Tool call run_recipe' }).click()
  await page.getByText('Recipe ssh-keygen').waitFor()
  const card = await page.locator('[data-tool="run_recipe"]').innerText()
  const [, fingerprint] = execFileSync('ssh-keygen', ['-lf', 'deploy_key.pub'], { cwd, encoding: 'utf8' }).split(' ')
  expect(card).toContain(`fingerprint: ${fingerprint}`)
  expect(card).toContain('[sandbox: workspace-write')
  expect(await page.content()).not.toContain(PASSPHRASE)

  if (process.env.DSH_EXPECT_SCREENSHOT) {
    await page.mouse.move(0, 0)
    await page.screenshot({ path: process.env.DSH_EXPECT_SCREENSHOT, animations: 'disabled' })
  }
})
