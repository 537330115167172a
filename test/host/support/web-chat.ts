import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { openBrowser, SLOW } from '../../support/browser.js'
import { scratch } from '../../support/scratch.js'

/** Starts the harness's web profile, and opens a new chat in the workspace `shop`, in Chromium. */
export async function openWebChat(dsh, { env, browser: browserOptions, ...options } = {}) {
  const dshHome = dsh.reset()
  const home = scratch()
  const cwd = join(home, 'shop')
  mkdirSync(cwd)
  const started = await dsh.start({
    cwd,
    args: ['--host', '127.0.0.1', '--port', '0', '--no-open'],
    // Told that it runs under SSH, the harness picks folders in the page and not in a native dialog.
    env: { HOME: home, SSH_TTY: '/dev/null', ...env },
    ...options,
  })
  const url = await vi.waitUntil(() => started.log().match(/dsh web: (\S+)\n/)?.[1], SLOW)
  const browser = await openBrowser(browserOptions)
  const chat = await browser.newPage()
  await chat.goto(url)
  await chat.getByRole('button', { name: 'Continue' }).click()
  await chat.getByRole('button', { name: 'Choose workspace' }).click()
  const picker = chat.getByRole('dialog', { name: 'Select Workspace Directory' })
  await picker.getByText('shop').click()
  await picker.getByRole('button', { name: 'Open', exact: true }).click()

  async function send(message) {
    await chat.getByRole('textbox', { name: /^Describe|^Message/ }).fill(message)
    await chat.getByRole('button', { name: 'Send message' }).click()
  }
  return { ...started, cwd, home, dshHome, browser, chat, send }
}
