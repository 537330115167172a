import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useTools } from './support.js'

const fenced = (text) => /^(`{3,})yaml\n([\s\S]*\n)\1$/m.exec(text)[2]
const read = (...path) => readFileSync(join(...path), 'utf8')

describe.runIf(needs('bash'))('a new recipe', () => {
  const ASK = 'read -p "[$RANDOM] Town: " a; echo "$a" > town'

  test('runs as it stands from the fenced block, saved where the result says', async () => {
    const { exec, write, draft, run, folder } = useTools()
    const { job_id } = await exec({ cmd: ASK, shell: 'bash' })
    await write({ job_id, chars: 'Oslo ```\n' })
    const { text } = await draft({ job_id })
    expect(text).toContain('Save it as .dsh/recipes/NAME.yaml, and run it as project/NAME.')
    expect(existsSync(join(folder, '.dsh'))).toBe(false)

    mkdirSync(join(folder, '.dsh/recipes'), { recursive: true })
    writeFileSync(join(folder, '.dsh/recipes/town.yaml'), fenced(text))
    for (const [params, town] of [
      [{}, 'Oslo ```\n'],
      [{ town: 'Rome' }, 'Rome\n'],
    ]) {
      const workdir = scratch()
      expect(await run({ recipe: 'project/town', params, workdir })).toMatchObject({ status: 'completed' })
      expect(read(workdir, 'town')).toBe(town)
    }
  })

  test("in a kept shell is the last command's", async () => {
    const { exec, write, draft, run } = useTools()
    const { job_id } = await exec({ cmd: 'read -p "Earlier: " a', shell: 'bash', keep_shell: true })
    await write({ job_id, chars: 'forgotten\n' })
    await exec({ cmd: ASK, job_id })
    await write({ job_id, chars: 'Oslo\n' })
    const { yaml } = await draft({ job_id })
    expect(yaml).not.toMatch(/Earlier|forgotten/)
    const workdir = scratch()
    expect(await run({ source: yaml, workdir })).toMatchObject({ status: 'completed', exit_code: 0 })
    expect(read(workdir, 'town')).toBe('Oslo\n')
  })

  test('of a program that still runs leaves it at the same prompt', async () => {
    const { exec, write, draft, run } = useTools()
    const { job_id } = await exec({ cmd: 'read -p "User: " a; read -p "Next for $a: " b', shell: 'bash' })
    await write({ job_id, chars: 'kim\n' })
    const again = await run({ source: (await draft({ job_id })).yaml, params: { user: 'lee' } })
    expect(again.status).toBe('completed')
    expect(await write({ job_id: again.job_id })).toMatchObject({ status: 'waiting', prompt: 'Next for lee: ' })
  })

  test.each([
    ['an exit code', 'read -p "Sure? " a; exit 3', { chars: 'no\n' }, { exit_code: 3 }],
    ['Ctrl+D', 'read -p "Sure? " a || echo ended', { keys: ['Ctrl+D'] }, { exit_code: 0 }],
    ['Ctrl+C', 'read -p "Sure? " a', { keys: ['Ctrl+C'] }, {}],
    ['a signal', 'trap "exit 4" TERM; read -p "Sure? " a', { signal: 'SIGTERM' }, { exit_code: 4 }],
    ['a single key', 'read -n1 -p "Sure? [y/n] " a; [ "$a" = y ]', { chars: 'y' }, { exit_code: 0 }],
  ])('repeats %s', async (_, cmd, input, ending) => {
    const { exec, write, draft, run } = useTools()
    const { job_id } = await exec({ cmd, shell: 'bash' })
    expect(await write({ job_id, ...input })).toMatchObject({ status: 'exited', ...ending })
    expect(await run({ source: (await draft({ job_id })).yaml })).toMatchObject({ status: 'completed', ...ending })
  })

  test('is refused past its limit', async () => {
    const { exec, write, draft } = useTools()
    const { job_id } = await exec({ cmd: 'while read x; do :; done' })
    await write({ job_id, chars: 'x\n'.repeat(501) })
    await expect(draft({ job_id })).rejects.toThrow('Too much was typed for a draft: the limit is 500 inputs')
  })
})

describe('a repaired recipe', () => {
  const KEYGEN = `# Makes the deploy key.
spawn: [ssh-keygen, -t, ed25519, -f, key]   # no RSA, please

steps:
  # Twice, as it asks.
  - expect: 'Enter passphrase'
    send: ""
  - expect:   "again:"
    send: ""
`

  test.runIf(needs('ssh-keygen')).each(['answer', 'write_stdin'])(
    'keeps its text and passes the prompt that stopped it, helped by %s',
    async (help) => {
      const { run, write, draft, folder } = useTools()
      execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-f', 'key', '-N', ''], { cwd: folder })
      const { job_id, ...paused } = await run({ source: KEYGEN })
      expect(paused).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', prompt: 'Overwrite (y/n)? ' })
      expect(paused.text).not.toContain('draft_recipe')
      if (help === 'write_stdin') await write({ job_id, chars: 'y\n' })
      const ended = await run({ job_id, ...(help === 'answer' && { answer: 'y' }) })
      expect(ended.status).toBe('completed')
      expect(ended.text.match(/draft_recipe/g)).toHaveLength(1)
      expect((await run({ job_id })).text).not.toContain('draft_recipe')

      const { kind, text } = await draft({ job_id })
      expect(kind).toBe('repaired')
      expect(fenced(text).startsWith(KEYGEN)).toBe(true)
      const before = read(folder, 'key.pub')
      const again = await run({ source: fenced(text) })
      expect(again).toMatchObject({ status: 'completed' })
      expect(again.text).not.toContain('draft_recipe')
      expect(read(folder, 'key.pub')).not.toBe(before)
      // The new case is optional.
      expect(await run({ source: fenced(text), workdir: scratch() })).toMatchObject({ status: 'completed' })
    },
  )

  /** Answers each pause of a script's run, and runs the repaired recipe in another folder. */
  async function repair(script, recipe, helps, params) {
    const { run, write, draft, folder } = useTools()
    const source = `spawn: [bash, -c, ${JSON.stringify(script)}]\n${recipe}`
    let result = await run({ source })
    const { job_id } = result
    for (const { inputs = [], ...resumption } of helps) {
      expect(result.status, result.text).toBe('yielded')
      for (const input of inputs) await write({ job_id, ...input })
      result = await run({ job_id, ...resumption })
    }
    expect(result.status, result.text).toBe('completed')
    const repaired = await draft({ job_id })
    expect(repaired.kind).toBe('repaired')
    const workdir = scratch()
    const again = await run({ source: repaired.yaml, workdir, params })
    expect(again.status, repaired.yaml + again.text).toBe('completed')
    return { ...repaired, recipe: parse(repaired.yaml), byHand: read(folder, 'out'), replayed: read(workdir, 'out') }
  }

  const NAME = 'steps:\n  - expect: "Name:"\n    send: Kim\n'
  const THEN_NAME = 'read -p "Name: " n; echo "$a $b $n" > out'

  test('gets the case beside those of the step that waited', async () => {
    const cases = 'steps:\n  - cases:\n      - expect: "Name:" # last\n        send: Kim\n'
    const { recipe, replayed } = await repair(`read -p "Town: " a; ${THEN_NAME}`, cases, [{ answer: 'Oslo' }])
    expect(recipe.steps[0].cases[1]).toEqual({
      expect: { text: 'Town:', in: 'prompt' },
      send: '${{ town }}',
      again: true,
    })
    expect(replayed).toBe('Oslo  Kim\n')
  })

  test('gets a case for each question of one pause', async () => {
    const inputs = [{ chars: 'Oslo\n' }, { chars: 'blue\n' }]
    const { recipe, replayed } = await repair(`read -p "Town: " a; read -p "Colour: " b; ${THEN_NAME}`, NAME, [
      { inputs },
    ])
    expect(recipe.handlers).toHaveLength(2)
    expect(replayed).toBe('Oslo blue Kim\n')
  })

  test('gets a question that came after the last step', async () => {
    const script = 'read -p "Name: " n; read -p "Save? " a; echo "$a" > out'
    expect((await repair(script, NAME, [{ answer: 'yes' }])).replayed).toBe('yes\n')
  })

  test.each([
    ['answer', { answer: 'sandman' }],
    ['write_stdin', { inputs: [{ chars: 'sandman\n' }] }],
  ])('gets a secret for a password from %s, as often as it was asked for', async (_, help) => {
    const script = `read -sp "Password: " a; echo; read -sp "Password: " b; echo; ${THEN_NAME}`
    const { yaml, recipe, replayed } = await repair(script, NAME, [help, help], { password: 'other-one' })
    expect(yaml).not.toContain('sandman')
    expect(recipe.handlers).toMatchObject([{ send: '${{ password }}', max: 2 }])
    expect(replayed).toBe('other-one other-one Kim\n')
  })

  test('does not take the name of a parameter that it has', async () => {
    const recipe = 'params:\n  town: { default: Kim }\nsteps:\n  - expect: "Name:"\n    send: ${{ town }}\n'
    const { replayed } = await repair(`read -p "Town: " a; ${THEN_NAME}`, recipe, [{ answer: 'Oslo' }])
    expect(replayed).toBe('Oslo  Kim\n')
  })

  test('jumps where the run was sent', async () => {
    const recipe = 'steps:\n  - expect: "Login:"\n    send: kim\n  - id: name\n    expect: "Name:"\n    send: Kim\n'
    const help = { inputs: [{ chars: 'yes\n' }], goto: 'name' }
    const { replayed } = await repair(`read -p "Stay a guest? " a; ${THEN_NAME}`, recipe, [help])
    expect(replayed).toBe('yes  Kim\n')
  })

  test('jumps where the run was sent with nothing typed, and only at that prompt', async () => {
    const recipe =
      'steps:\n  - expect: "Login:"\n    send: kim\n  - id: name\n    expect: { text: "Name:", in: prompt }\n    send: Kim\n'
    const { replayed, yaml } = await repair(`[ -e login ] && read -p "Login: " a; ${THEN_NAME}`, recipe, [
      { goto: 'name' },
    ])
    expect(replayed).toBe('  Kim\n')
    const workdir = scratch()
    writeFileSync(join(workdir, 'login'), '')
    expect(await useTools().run({ source: yaml, workdir })).toMatchObject({ status: 'completed' })
    expect(read(workdir, 'out')).toBe('kim  Kim\n')
  })

  test('gives successive answers to a question that is repeated', async () => {
    const script = `read -p "Keep 1? " a; read -p "Keep 2? " b; ${THEN_NAME}`
    expect((await repair(script, NAME, [{ answer: 'yes' }, { answer: 'no' }])).replayed).toBe('yes no Kim\n')
  })

  test('says so when one question got different answers at different steps', async () => {
    const script = `read -p "Keep 1? " a; ${THEN_NAME}; read -p "Keep 2? " b`
    const { notes, text } = await repair(script, NAME, [{ answer: 'yes' }, { answer: 'no' }])
    expect(notes).toEqual(['"Keep 2?" got different answers. Only the first was added.'])
    expect(text).toContain(notes[0])
  })

  test.runIf(needs('whiptail'))('gets the choice in a menu', async () => {
    const script = `a=$(whiptail --menu "Which size?" 12 40 2 s Small l Large 3>&1 1>&2 2>&3); ${THEN_NAME}`
    const { replayed, byHand } = await repair(script, NAME, [{ inputs: [{ keys: ['Down'] }, { keys: ['Enter'] }] }])
    expect([byHand, replayed]).toEqual(['l  Kim\n', 'l  Kim\n'])
  })

  test('is unchanged when the recipe itself asked', async () => {
    const { run, draft } = useTools()
    const source = `spawn: [bash, -c, 'read -p "Name: " n']
steps:
  - { expect: "Name:", yield: { message: Who, into: who }, send: "\${{ who }}" }
`
    const { job_id } = await run({ source })
    const ended = await run({ job_id, answer: 'Kim' })
    expect(ended.status).toBe('completed')
    expect(ended.text).not.toContain('draft_recipe')
    expect(await draft({ job_id })).toMatchObject({ kind: 'unchanged', yaml: source })
  })
})
