import { once } from 'node:events'
import { createServer } from 'node:http'
import { chromium } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import { findProgram } from '../../src/terminal/platform/index.js'

export const SLOW = 180_000

/** Chromium without its windows and toolbars, which would double what a test costs. */
export const CHROMIUM = 'chromium-headless-shell'

/** Chromium, until the test ends. */
export async function openBrowser(options) {
  const browser = await chromium.launch({ executablePath: findProgram(CHROMIUM, process.env, process.cwd()) })
  onTestFinished(() => browser.close())
  // The harness's spinners would be drawn without a GPU for as long as a test runs.
  const context = await browser.newContext({
    viewport: { width: 1180, height: 700 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(SLOW)
  return context
}

/** The live page in a new tab. The test fails if a script throws, or if anything is fetched from elsewhere. */
export async function openLivePage(browser, link) {
  const page = await browser.newPage()
  const faults = []
  page.on('dialog', (dialog) => (dialog.type() === 'confirm' ? dialog.accept() : faults.push(dialog.message())))
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('request', (request) => request.url().startsWith(link) || faults.push(request.url()))
  onTestFinished(() => expect(faults).toEqual([]))
  await page.goto(link)
  const screen = page.locator('.xterm-rows')
  return {
    page,
    /** On the screen or in the output, whichever is in view. */
    sees: (text) => page.locator('.xterm-rows, #output').filter({ hasText: text, visible: true }).waitFor(),
    async seesGreen(text) {
      const word = screen.locator('span', { hasText: text })
      const [red, green, blue] = (await word.evaluate((span) => getComputedStyle(span).color)).match(/\d+/g).map(Number)
      expect(green).toBeGreaterThan(1.5 * Math.max(red, blue))
    },
    choose: (text) => page.locator('#list .row', { hasText: text }).click(),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    async answer(prompt, text) {
      await page.locator('#request-prompt').getByText(prompt).waitFor()
      await page.getByPlaceholder('Your answer').fill(text)
      await page.keyboard.press('Enter')
    },
    async takeKeyboard() {
      await page.getByRole('button', { name: 'Take the keyboard' }).click()
      await page.getByRole('button', { name: 'Hand back' }).waitFor()
    },
  }
}

/** Checks that the page wants its token, and that a site which has the link can neither frame it, read it nor act. */
export async function expectOthersRefused(browser, link) {
  const page = await browser.newPage()
  for (const token of ['', `${'0'.repeat(48)}/`]) {
    expect((await page.goto(link.replace(/\w+\/$/, token))).status()).toBe(403)
  }

  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<p>Another site'))
  await once(site.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => site.close().closeAllConnections())
  await page.goto(`http://127.0.0.1:${site.address().port}/`)
  const outcome = await page.evaluate(async (url) => {
    const frame = Object.assign(document.createElement('iframe'), { src: url })
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve))
    await fetch(`${url}terminals/1`, { method: 'POST', mode: 'no-cors', body: '{"action":"end"}' }).catch(() => {})
    return fetch(`${url}shells`).then(
      () => 'read',
      () => 'refused',
    )
  }, link)
  expect(outcome).toBe('refused')
  expect(await page.frames()[1].locator('#list').count()).toBe(0)
  await page.close()
}
