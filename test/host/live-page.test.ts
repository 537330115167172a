import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DEPLOY, expectKeyOpens, filesIn, KEYGEN, PASSPHRASE } from '../page/support/scenes.js'
import { CHROMIUM, expectOthersRefused, openLivePage } from '../support/browser.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { eventually, release } from '../tools/support.js'
import { useDsh } from './support/dsh.js'
import { configured, localPlugin } from './support/rows.js'
import { openWebChat } from './support/web-chat.js'

const dsh = useDsh('web')

const LINK = /http:\/\/127\.0\.0\.1:\d+\/dsh-expect\/\w+\//

/** The host's own log is compressed, so this plugin writes each of its events to `file` as text. */
const logEventsTo = (file) => `
import { appendFileSync } from 'node:fs'
export function apply(ctx) {
  ctx.on('session/event', (_, event) => appendFileSync(${JSON.stringify(file)}, JSON.stringify(event) + '\\n'))
}`

describe.runIf(needs(CHROMIUM, 'ssh-keygen'))('in the web UI', () => {
  test('the person types a passphrase in private, watches a run, takes over and hands back', async () => {
    const events = join(scratch(), 'events')
    const patch = [configured(), localPlugin(logEventsTo(events))]
    const { model, chat, send, browser, cwd, home, dshHome, log } = await openWebChat(dsh, { patch })
    await send('Make a deploy key, and deploy.')
    expect(await model.call('exec_command', { cmd: KEYGEN })).toContain('ask_user')

    const first = model.call('write_stdin', { job_id: 'term-1', ask_user: 'To protect your key.' })
    const link = await chat.getByRole('link', { name: 'Open the live page' }).getAttribute('href')
    // Any other choice would take the link away, and leave the call waiting.
    expect(await chat.getByRole('radio').allInnerTexts()).toEqual([expect.stringContaining('Decline')])
    const { page, seesGreen, answer, sees, press, takeKeyboard } = await openLivePage(browser, link)
    await answer('Enter passphrase', PASSPHRASE)
    expect(await first).toContain('[user: answered]')
    await chat.getByRole('link', { name: 'Open the live page' }).waitFor({ state: 'detached' })
    const second = model.call('write_stdin', { job_id: 'term-1', ask_user: 'Once more.' })
    await answer('same passphrase again', PASSPHRASE)
    expect(await second).toContain('[exit code: 0]')
    await expectKeyOpens(cwd)
    expect(await model.call('draft_recipe', { job_id: 'term-1' })).toContain('secret: true')

    const running = model.call('run_recipe', { source: DEPLOY })
    await seesGreen('Building')
    await page.getByText('step region').waitFor()
    await takeKeyboard()
    expect(await running).toContain('The user took the keyboard.')
    const waiting = model.call('run_recipe', { job_id: 'term-2' })
    release(cwd)
    await sees('Ticket:')
    await page.keyboard.type('OPS-42\n')
    await sees('Region:')
    await press('Hand back')
    expect(await waiting).toContain('[status: completed]')
    expect(readFileSync(join(cwd, 'deployed'), 'utf8')).toBe('OPS-42 eu\n')
    await expectOthersRefused(browser, link)

    await model.say('Deployed.')
    await chat.getByText('Deployed.').waitFor()
    await send('/terminals')
    await chat.getByText(link).first().waitFor()
    const [opened] = await Promise.all([
      browser.waitForEvent('page'),
      chat.getByRole('link', { name: 'Open the live page' }).click(),
    ])
    await opened.locator('#list .row', { hasText: 'ssh-keygen' }).click()
    await opened.locator('#timeline').getByText('***').first().waitFor()
    await opened.locator('#output').getByText('fingerprint').waitFor()
    await send('Thanks.')
    await eventually(async () => expect(JSON.stringify(model.requests.at(-1))).toContain('Thanks.'))

    const requests = JSON.stringify(model.requests)
    const files = [events, ...filesIn(home), ...filesIn(dshHome).filter((file) => !file.includes('node_modules'))].map(
      (file) => readFileSync(file, 'utf8'),
    )
    expect(files[0]).toContain('To protect your key.')
    expect([requests, log(), await chat.content(), ...files].filter((text) => text.includes(PASSPHRASE))).toEqual([])
    expect(requests).not.toContain(link.split('/').at(-2))
  })

  test('the question for full access shows what will run, and the terminal is marked', async () => {
    const patch = [configured({ secrets: ['DEPLOY_PASSPHRASE'] })]
    const { model, chat, send, browser } = await openWebChat(dsh, { patch, env: { DEPLOY_PASSPHRASE: PASSPHRASE } })
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'It needs more.' }
    async function decide(button, tool, input) {
      const result = model.call(tool, { ...input, ...escalation })
      const question = await chat.getByText('escalate sandbox to danger-full-access').innerText()
      await chat.getByRole('button', { name: button }).click()
      return [question, await result]
    }
    await send('Go on.')

    const recipe = { recipe: 'ssh-keygen', params: { path: 'my key' }, secrets: { passphrase: 'DEPLOY_PASSPHRASE' } }
    const [aboutRecipe, refusal] = await decide(/^Reject/, 'run_recipe', recipe)
    expect(aboutRecipe).toMatch(/recipe ssh-keygen.*Program: «ssh-keygen .*"my key".*Parameters: .*passphrase=\*\*\*/s)
    expect(refusal).toContain('was not approved')
    const cmd = `read line # ${'and more '.repeat(12)}to the end`
    const [aboutCommand] = await decide(/^Allow/, 'exec_command', { cmd: `${cmd} ${PASSPHRASE}\ntouch more` })
    expect(aboutCommand).toContain(`«${cmd} *** ⏎ touch more», run by /`)

    await model.call('exec_command', { cmd: 'read plain' })
    for (const list of [await model.call('manage_session', { action: 'list' }), await model.call('job_list', {})]) {
      expect(list).toMatch(/\[danger-full-access\] read line/)
      expect(list).not.toMatch(/access\] read plain/)
    }
    await model.say('Both wait.')
    await chat.getByText('Both wait.').waitFor()
    await send('/terminals')
    const [link] = LINK.exec(await chat.getByText(LINK).first().innerText())
    const { page } = await openLivePage(browser, link)
    await page.getByRole('button', { name: /^read line.*danger-full-access$/s }).waitFor()
  })

  test('/recipes and /shell lead with their outcome', async () => {
    const { model, chat, send } = await openWebChat(dsh)
    await send('Hello.')
    await model.say('Hello there.')
    await chat.getByText('Hello there.').waitFor()
    for (const [command, lead] of [
      ['/recipes', /^\d+ recipes and \d+ building blocks\..*\sssh-keygen .*Building blocks.*\spager /s],
      ['/recipes ssh-keygen', /^ssh-keygen: .*Parameters:.*passphrase \(\w+, secret/s],
      ['/shell sh', /^Commands run in sh \(saved.*It applies to exec_command/s],
      ['/shell /bin/ls', /^"\/bin\/ls" is not a shell/],
      ['/shell reset', /^Commands run in bash \(detected\)/],
    ]) {
      await send(command)
      await chat.getByText(lead).first().waitFor()
    }
  })
})
