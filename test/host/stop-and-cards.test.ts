import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { WIZARD } from '../page/support/scenes.js'
import { CHROMIUM } from '../support/browser.js'
import { needs } from '../support/programs.js'
import { eventually, GATE, isAlive, recipeFor, release } from '../tools/support.js'
import { useDsh } from './support/dsh.js'
import { configured } from './support/rows.js'
import { openWebChat } from './support/web-chat.js'

const dsh = useDsh('web')

const DEPLOY = `read -p "Target: " t; echo $$ > busy; ${GATE}; read -p "Deploy? " x; touch deployed`
const TARGET = { expect: 'Target:', yield: { message: 'Where?', into: 'to' }, send: '${{ to }}' }
const STEPS = [TARGET, { expect: 'Deploy?', send: 'y' }]

test.runIf(needs(CHROMIUM, 'whiptail'))(
  'Stop ends a resumed run and says so, and cards and jobs show each outcome',
  async () => {
    const { model, chat, send, cwd } = await openWebChat(dsh, { patch: [configured()] })
    const rows = chat.locator('[data-tool="run_recipe"]')

    /** The model calls a tool, and the person presses Stop once the program is busy. Resolves to its pid. */
    async function stop(tool, input, file) {
      // The model gets the result only with the person's next message.
      const told = model.call(tool, input)
      const pid = await eventually(() => Number(/\d+(?=\n)/.exec(readFileSync(join(cwd, file), 'utf8'))[0]))
      await chat.getByRole('button', { name: 'Stop generating' }).click()
      await eventually(() => expect(isAlive(pid)).toBe(false))
      return { told }
    }

    await send('Deploy.')
    await model.call('run_recipe', { source: recipeFor(DEPLOY, { steps: STEPS }) })
    const run = await stop('run_recipe', { job_id: 'term-1', answer: 'prod' }, 'busy')
    await chat.getByText('Stopped. Recipe (inline) was ended. Its program has ended.').first().waitFor()
    await send('Wait instead.')
    expect(await run.told).toContain('Stopped. Recipe (inline) was ended.')
    // A notice would have woken the chat before this message, or would come with it.
    expect(JSON.stringify(model.requests.at(-1))).toContain('Wait instead.')
    expect(JSON.stringify(model.requests)).not.toContain('the recipe failed')
    expect(existsSync(join(cwd, 'deployed'))).toBe(false)

    const command = await stop('exec_command', { cmd: `echo $$ > waiting; ${GATE}` }, 'waiting')
    await chat.getByText('Stopped. The command was ended: echo').first().waitFor()
    await send('Try the other recipe.')
    await command.told
    expect(await chat.content()).not.toContain('[object Object]')

    const failing = recipeFor(`${GATE}; read -p "Name: " x`, { steps: [{ expect: 'Name:', fail: 'No name.' }] })
    await model.call('run_recipe', { source: failing, yield_time_ms: 0 })
    release(cwd)
    await model.call('run_recipe', { job_id: 'term-2' })
    expect(await model.call('job_list', {})).toMatch(/term-1 \[term\] killed.*\nterm-2 \[term\] failed/)
    expect(await model.call('job_output', { job_id: 'term-2' })).not.toContain('143')
    await model.call('exec_command', WIZARD)
    const asks = recipeFor(`${GATE}; read -sp "Your PIN: "`, { steps: [{ expect: 'never' }] })
    const [, job_id] = /\[job_id: (\S+)\]/.exec(await model.call('run_recipe', { source: asks, yield_time_ms: 0 }))
    release(cwd)
    while (!JSON.stringify(model.requests.at(-1)).includes('the recipe paused')) await model.call('job_list', {})
    await chat.getByText(/^Your PIN: · term-/).waitFor()
    const declined = model.call('write_stdin', { job_id, ask_user: 'To go on.' })
    await chat.getByRole('radio', { name: 'Decline' }).click()
    await chat.getByRole('button', { name: 'Submit' }).click()
    expect(await declined).toContain('[user: declined]')
    await model.say('It failed.')
    await chat.getByText('It failed.').waitFor()

    const [paused, failed] = [rows.first(), rows.nth(3)]
    const [wizard, refused] = ['exec_command', 'write_stdin'].map((tool) =>
      chat.locator(`[data-tool="${tool}"]`).last(),
    )
    for (const row of [paused, failed, wizard, refused]) await row.getByRole('button').first().click()
    await paused.getByText('Where?', { exact: true }).waitFor()
    await wizard.getByText('Size → large').waitFor()
    expect(await wizard.innerText()).toMatch(/Shop name: → acme\s+Password: → \*\*\*\s+Size → large/)
    await refused.getByText('[user: declined]').waitFor()
    await failed.getByText('Recipe (inline) failed: No name.').waitFor()
    const dotsOf = (row) => row.locator('span[data-state]').evaluateAll((dots) => dots.map((dot) => dot.dataset.state))
    expect([await dotsOf(paused), await dotsOf(refused)]).toEqual([[], []])
    expect(new Set(await dotsOf(failed))).toEqual(new Set(['error']))
  },
)
