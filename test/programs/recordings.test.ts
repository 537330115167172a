import { describe, expect, test } from 'vitest'
import { record } from '../engine/cast/record-and-replay.js'
import { needs } from '../support/programs.js'
import { MENUS, PASSWORD, SAVED, savedIn, WIZARDS } from './wizards/index.js'

const STEPS = [
  ['Project name', { answer: 'shop' }],
  ['Region', { select: 'eu-west' }],
  ['Features', { check: ['database', 'cdn'] }],
  ['Delete', { answer: 'no' }],
  ['Owner', { answer: 'ops team' }],
  ['password', { answer: '${{ password }}' }],
].map(([text, act]) => ({ expect: { text, in: 'question' }, ...act }))

describe.runIf(needs('whiptail', 'dialog'))('the recording of a wizard', () => {
  test.each(Object.keys(WIZARDS))('replays, and tells another choice, on %s', async (library) => {
    const source = JSON.stringify({ params: { password: { secret: true } }, spawn: WIZARDS[library], steps: STEPS })
    const env = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8', ...MENUS }
    const { cwd, text, replay } = await record(source, { env, secrets: { password: PASSWORD } })
    expect(savedIn(cwd)).toEqual(SAVED)
    expect(text).not.toContain(PASSWORD)
    expect(await replay()).toBeUndefined()
    expect(await replay(source.replace('eu-west', 'eu-north'))).toContain('What the recipe types differs')
  })
})
