import { grantArgs, launcherPath } from '@deepseek-ai/node-addon-landlock-run'
import { describe, expect, test } from 'vitest'
import { RUNNERS } from '../dsh/runners.js'
import { ADMIN, startMachine, systemTests } from './support/machine.js'
import { completed, failed, runRecipe, startRecipe } from './support/run.js'
import { hasShells, pathWithSh, SHELL_NAMES } from './support/shells.js'
import { startSshd } from './support/sshd.js'

/** Each gives a function that runs commands in the shell of one recipe. */
const SHELLS = {
  ...Object.fromEntries(
    SHELL_NAMES.map((shell) => [
      `sh-run, where sh is ${shell}`,
      async () => (params) => runRecipe('sh-run', params, { env: { PATH: pathWithSh(shell) } }),
    ]),
  ),
  async 'ssh-run'() {
    const { login, client } = await startSshd()
    return (params) => runRecipe('ssh-run', { ...login, ...params }, client)
  },
  async 'sudo-run'() {
    const machine = await startMachine()
    return (params) => runRecipe('sudo-run', { password: ADMIN.password, ...params }, machine.as(ADMIN.user))
  },
}

const LONG = 'x'.repeat(10_000)
const CASES = [
  ['cd /usr; name="two  words"', ''],
  ['echo "$PWD $name"', '/usr two  words'],
  ['for n in 1 2; do\n\techo "line $n"\ndone', 'line 1\nline 2'],
  ["printf '%s' 'a\tb' | od -An -c | tr -d ' '", 'a\\tb'],
  ["cat <<'END'\n~.\nit's $HOME! \\ é\nEND", "~.\nit's $HOME! \\ é"],
  ["printf '$ \\n# \\nme@host:~$'", '$\n#\nme@host:~$'],
  ['echo Password:; echo Permission denied; echo Sorry, try again.', 'Password:\nPermission denied\nSorry, try again.'],
  ['echo problem >&2 # a comment', 'problem'],
  [`printf %s ${LONG} | wc -c`, '10000'],
  ['seq 300', Array.from({ length: 300 }, (_, index) => index + 1).join('\n')],
  ['exec </dev/null', ''],
  ['test -t 0', ''],
  ['for n in 1; do break 2; done 2>/dev/null', ''],
  ['PS1=changed; PATH=/nowhere; echo still here', 'still here'],
]

for (const [recipe, open] of Object.entries(SHELLS)) {
  describe.runIf(recipe.startsWith('sh-run') ? hasShells() : systemTests('/usr/sbin/sshd'))(
    `the commands of ${recipe}`,
    () => {
      test('give one clean result each', async () => {
        const run = await open()
        const captures = completed(await run({ commands: CASES.map(([command]) => command) }))

        expect(captures.results.map((result) => result.replace(/ +$/gm, ''))).toEqual(CASES.map(([, result]) => result))
        expect(captures.exit_codes).toEqual(CASES.map(() => '0'))
      })

      test('stop at the first that fails', async () => {
        const run = await open()
        const result = await run({ commands: ['echo first', 'echo broken >&2; (exit 7)', 'echo never'] })

        expect(failed(result)).toBe('`echo broken >&2; (exit 7)` exited with code 7: broken')
        expect(result.captures).toMatchObject({ results: ['first', 'broken'], exit_codes: ['0', '7'] })
        expect(JSON.stringify(result)).not.toMatch(/_report|n[0-9a-f]{16}/)
      })

      test('each give their exit code with `keep_going`, a syntax error and an `exit` included', async () => {
        const run = await open()
        const commands = ['false', 'echo "unclosed', '-x', 'echo fine', 'exit 4']
        const { results, exit_codes } = completed(await run({ commands, keep_going: true }))

        expect(exit_codes).toEqual(['1', expect.stringMatching(/^[12]$/), '127', '0', '4'])
        expect(results.slice(2)).toEqual([expect.stringContaining('not found'), 'fine', ''])
      })

      test('fail when one of them ends the shell before the rest', async () => {
        const run = await open()
        expect(failed(await run({ commands: ['exit 0', 'echo never'] }))).toContain('ended early')
      })
    },
  )
}

test('no mark is erased before it has been answered, and none stays in the output', async () => {
  const { started, stopped } = startRecipe('sh-run', { commands: ['echo one', 'exit 0'] })
  const { terminal } = await started
  let sinceInput = ''
  const stretches = []
  terminal.on('raw', (text) => {
    sinceInput += text
  })
  terminal.on('input', () => {
    stretches.push(sinceInput)
    sinceInput = ''
  })
  const result = await stopped()

  expect(stretches.slice(-3)).toEqual(Array(3).fill(expect.stringMatching(/n[0-9a-f]{16}=0;$/)))
  expect(completed(result).results).toEqual(['one', ''])
  expect(result.output.trim()).toBe('one')
})

test.runIf(RUNNERS.includes('landlock'))('sh-run works in a sandbox that denies /dev/tty', async () => {
  const wrap = [launcherPath(), ...grantArgs({ readOnly: ['/'], readWrite: ['/dev/null'] }), '--']
  const commands = ['echo no >/dev/tty', 'echo yes', 'test -t 0 -a -t 1']
  expect(completed(await runRecipe('sh-run', { commands, keep_going: true }, { wrap })).results).toEqual([
    expect.stringContaining('Permission denied'),
    'yes',
    '',
  ])
})

test('a command that `keep_going` let pass is a failure of its own, and of the item that ran it', async () => {
  const commands = ['echo fine', '(exit 3)']
  expect(completed(await runRecipe('sh-run', { commands, keep_going: true }))).toEqual({
    results: ['fine', ''],
    exit_codes: ['0', '3'],
    failure: [null, '`(exit 3)` exited with code 3.'],
  })
  expect(completed(await runRecipe('sh-run', { commands: ['true'], keep_going: true }))).not.toHaveProperty('failure')
})

test.each([
  ['false', '`false` exited with code 1.'],
  ['echo half; exec false', 'The shell ended early, at `echo half; exec false`: half'],
])('the failure of %s names it', async (command, message) => {
  expect(failed(await runRecipe('sh-run', { commands: ['true', command] }))).toBe(message)
})
