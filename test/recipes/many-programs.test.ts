// The examples of docs/many-programs.md, as they are written, on real SSH servers.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { blocksOf, commandsOf, pageOf } from '../docs/examples.js'
import { folderWith } from '../engine/recipe/support.js'
import { CLI } from '../support/cli.js'
import { scratch } from '../support/scratch.js'
import { ADMIN, systemTests } from './support/machine.js'
import { cleanEnv } from './support/run.js'
import { refusingPort } from './support/server.js'
import { startSshd } from './support/sshd.js'
import { configOf, SWITCH } from './support/switch.js'

const page = pageOf('many-programs.md')
const blocks = blocksOf(page)
const FILES = Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, text }) => [file, text]))
const NEW_PASSWORD = 'a new $ecret 7'

const commandWith = (word) =>
  blocks.find(({ language, file, text }) => language === 'sh' && !file && text.includes(word)).text

/** A folder with the page's files, and an `ssh` that knows each of `hosts` by name, with its key. */
function workplace(hosts, files = {}) {
  const cwd = folderWith({ ...FILES, ...files })
  const bin = scratch()
  const each = (line) => Object.entries(hosts).map(line).join('')
  const config = `HostName 127.0.0.1\nUser ${ADMIN.user}\nUserKnownHostsFile ${bin}/known\nPubkeyAuthentication no\n`
  const aliases = each(
    ([name, { port }]) => `Host ${name}\nPort ${port}\nHostKeyAlias ${name}\nSetEnv LC_DEVICE=${name}\n`,
  )
  writeFileSync(join(bin, 'config'), config + aliases)
  writeFileSync(
    join(bin, 'known'),
    each(([name, { hostKey }]) => (hostKey ? `${name} ${hostKey}\n` : '')),
  )
  // ssh takes the home folder from the account, not from HOME.
  writeFileSync(join(bin, 'ssh'), `#!/bin/sh\nexec /usr/bin/ssh -F ${bin}/config "$@"\n`)
  chmodSync(join(bin, 'ssh'), 0o755)
  symlinkSync(CLI, join(bin, 'dsh-expect'))
  const env = cleanEnv({ PATH: bin + delimiter + process.env.PATH, SSH_PASSWORD: ADMIN.password, NEW_PASSWORD })

  async function run(command) {
    const child = spawn('sh', ['-c', `exec 2>&1; ${command}`], { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] })
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')])
    return { output, code }
  }
  return { cwd, run }
}

describe.runIf(systemTests('/usr/sbin/sshd', 'oathtool', 'ansible-playbook'))('the page on many programs', () => {
  test('shows what its commands print, and has only clean recipes', async () => {
    const server = await startSshd()
    const { run } = workplace({ web1: server, web2: server })
    for (const [command, output] of commandsOf(page)) {
      expect((await run(command)).output.replace(/ in [\d.]+s$/m, ' in 0.1s')).toBe(output)
    }
    const recipes = Object.keys(FILES).filter((file) => file.endsWith('.yaml'))
    expect((await run(`dsh-expect check ${recipes.join(' ')}`)).output).toBe(
      recipes.map((file) => `${file}: ok\n`).join(''),
    )
  })

  test('backs up twenty paged configurations into exact files, with one host down', async () => {
    const server = await startSshd({ ForceCommand: 'bash /srv/switch', MaxStartups: '100' })
    server.machine.write('/srv/switch', SWITCH)
    const names = Array.from({ length: 21 }, (_, index) => `sw${index + 10}`)
    const down = { port: await refusingPort() }
    const hosts = Object.fromEntries(names.map((name) => [name, name === 'sw13' ? down : server]))
    const { cwd, run } = workplace(hosts, { 'switches.txt': `${names.join('\n')}\n` })

    const { output, code } = await run(commandWith('backup.yaml'))
    const refused = expect.stringContaining('Connection refused')
    expect(JSON.parse(output).captures.failure, output).toEqual(names.map((name) => (name === 'sw13' ? refused : null)))
    expect(code).toBe(1)
    const saved = readdirSync(join(cwd, 'backups')).sort()
    expect(saved.map((file) => [file, readFileSync(join(cwd, 'backups', file), 'utf8')])).toEqual(
      names.filter((name) => name !== 'sw13').map((name) => [`${name}.cfg`, `${configOf(name)}\n`]),
    )
  })

  test('changes a password on a list of hosts, and tries the old one once where it is wrong', async () => {
    const [web1, web2, web3] = [await startSshd(), await startSshd(), await startSshd()]
    web2.machine.sh(`echo '${ADMIN.user}:another' | chpasswd`)

    const { output, code } = await workplace({ web1, web2, web3 }).run(commandWith('rotate.yaml'))
    expect(JSON.parse(output).captures.failure, output).toEqual([null, expect.stringContaining('denied'), null])
    expect(code).toBe(1)
    expect(output).not.toContain(NEW_PASSWORD)
    expect(web2.machine.refusedPasswords()).toEqual([ADMIN.password])
    expect([web1, web2, web3].map(({ machine }) => machine.accepts(ADMIN.user, NEW_PASSWORD))).toEqual([
      true,
      false,
      true,
    ])
  })

  test('has a playbook that runs a recipe on each host of an inventory', async () => {
    const web1 = await startSshd()
    const { output } = await workplace({ web1, web2: { port: await refusingPort() } }).run(commandWith('playbook.yml'))
    expect(output).toContain('web1 runs Linux')
    expect(output).toMatch(/fatal: \[web2\].*Connection refused/)
    expect(output).not.toContain(ADMIN.password)
    expect(web1.logins()).toBe(1)
  })
})
