import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { needs } from '../../support/programs.js'
import { useByHand } from './by-hand.js'

const WORD = 'sandman'
const bash = (script) => ['bash', '-c', script]
const secretsOf = (yaml) => Object.keys(parse(yaml).params).filter((name) => parse(yaml).params[name].secret)

function expectForgotten({ yaml, journal }, secret = WORD) {
  expect(yaml + JSON.stringify(journal.history().exchanges)).not.toContain(secret)
}

describe.runIf(needs('bash')).each(['agent', 'person'])('typed by the %s', (typist) => {
  const STARS = 'while IFS= read -rsn1 key && [ "$key" ]; do printf "*"; done; echo'

  test.each([
    ['a prompt that hides its answer, in words that say nothing', 'read -sp "Say it: " a; echo'],
    ['a prompt that names a password, and shows it', 'read -p "Say it, the password: " a'],
    ['a prompt that prints stars', `printf "Say it: "; ${STARS}`],
    ['a reply that has its letters, on the same line', 'read -sp "Say it: " a; echo signed and made known'],
    ['a program that prints it later', 'read -sp "Say it: " a; echo; echo "Got $a"'],
  ])('a secret is forgotten after %s', async (_, script) => {
    const exchanges = [
      ['Say it', `${WORD}\n`],
      ['Town', 'Oslo\n'],
    ]
    const byHand = await useByHand(bash(`${script}; read -p "Town: " b`), exchanges, { typist })
    expectForgotten(byHand)
    expect(secretsOf(byHand.yaml)).toHaveLength(1)
    expect(parse(byHand.yaml).params.town.default).toBe('Oslo')
  })

  test('a confirmation is the same parameter, and another password is another', async () => {
    const script = 'for q in Old New Again; do read -sp "$q password: " a; echo; done'
    const exchanges = [
      ['Old', 'first-one\n'],
      ['New', `${WORD}\n`],
      ['Again', `${WORD}\n`],
    ]
    const { yaml } = await useByHand(bash(script), exchanges, { typist })
    expect(yaml.match(/(?<=send: ).*/g)).toEqual(['${{ old_password }}', '${{ new_password }}', '${{ new_password }}'])
  })

  test.each([
    ['before', 'read -p "Note: " a; read -sp "Password: " b'],
    ['after', 'read -sp "Password: " b; echo; read -p "Note: " a'],
  ])('a line that quotes the password %s its prompt is a secret too', async (order, script) => {
    const exchanges = [
      ['Note', `it is ${WORD}\n`],
      ['Password', `${WORD}\n`],
    ]
    const byHand = await useByHand(bash(script), order === 'before' ? exchanges : exchanges.reverse(), { typist })
    expectForgotten(byHand)
    expect(secretsOf(byHand.yaml).sort()).toEqual(['note', 'password'])
  })

  test('a password without Enter is forgotten while the program still waits', async () => {
    const options = { typist, leaveAt: 'Password' }
    expectForgotten(await useByHand(bash('read -sp "Password: " a'), [['Password', WORD]], options))
  })

  test('a question about a password is no password prompt', async () => {
    const { yaml } = await useByHand(bash('read -p "Store the password? [y/N] " a'), [['Store', 'y\n']], { typist })
    expect(parse(yaml).params).toEqual({ store_password: { description: 'Store the password?', default: 'y' } })
  })

  test('a corrected answer is kept as it was meant', async () => {
    const { yaml } = await useByHand(bash('read -p "Town: " a'), [['Town', 'Rome\x15Oslx\x7fo\n']], { typist })
    expect(parse(yaml).params).toEqual({ town: { description: 'Town', default: 'Oslo' } })
  })
})

test.runIf(needs('bash'))('a password that was typed ahead is forgotten', async () => {
  const script = 'read -p "User: " a; read -sp "Password: " b; echo; echo Welcome'
  for (const kind of ['text', 'raw']) {
    expectForgotten(await useByHand(bash(script), [['User', { kind, text: `kim\n${WORD}\n` }]]))
  }
})
