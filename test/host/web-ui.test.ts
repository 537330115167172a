// To renew the README's picture: DSH_EXPECT_SCREENSHOT=docs/images/web-ui.png npm run test:host -- web-ui
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { CHROMIUM } from '../support/browser.js'
import { needs } from '../support/programs.js'
import { useDsh } from './support/dsh.js'
import { openWebChat } from './support/web-chat.js'

const dsh = useDsh('web')

const PASSPHRASE = 'correct horse battery staple'

test.runIf(needs(CHROMIUM, 'ssh-keygen'))('a chat in the web UI runs a recipe and shows its card', async () => {
  const {
    model,
    chat: page,
    send,
    cwd,
  } = await openWebChat(dsh, {
    env: { DEPLOY_PASSPHRASE: PASSPHRASE },
    patch: [{ id: 'dsh-expect', config: { secrets: ['DEPLOY_PASSPHRASE'] } }],
    title: 'Make a deploy key',
    browser: { deviceScaleFactor: 1.5 },
  })
  await send('Make a deploy key, protected with DEPLOY_PASSPHRASE.')
  const input = {
    recipe: 'ssh-keygen',
    params: { path: 'deploy_key', comment: 'deploy@shop' },
    secrets: { passphrase: 'DEPLOY_PASSPHRASE' },
  }
  expect(await model.call('run_recipe', input)).toContain('[status: completed]')
  await model.say('The key is in `deploy_key`, and its public half in `deploy_key.pub`.')
  await page.getByText('its public half').waitFor()

  // The harness draws a terminal card with its title; any other card would show the call's JSON.
  const row = page.locator('[data-tool="run_recipe"]')
  await row.getByRole('button').first().click()
  await row.getByText('Recipe ssh-keygen completed').last().waitFor()
  const card = await row.innerText()
  const [, fingerprint] = execFileSync('ssh-keygen', ['-lf', 'deploy_key.pub'], { cwd, encoding: 'utf8' }).split(' ')
  expect(card).toContain(`fingerprint: ${fingerprint}`)
  expect(card).toContain('[sandbox: workspace-write')
  expect(await page.content()).not.toContain(PASSPHRASE)

  if (process.env.DSH_EXPECT_SCREENSHOT) {
    await page.mouse.move(0, 0)
    await page.screenshot({ path: process.env.DSH_EXPECT_SCREENSHOT, animations: 'disabled' })
  }
})
