// The shell code of the recipes, on each shell that is some system's `sh`. That of sh-run is in its own file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'
import { hasShells, pathWithSh, SHELL_NAMES } from './support/shells.js'

// Stands in for ssh: logs in at once, and runs the command or the SFTP server here. scp and sftp are the real ones.
const SSH = `#!/bin/sh
echo "$*" >>dialled
echo 'Authenticated to box ([127.0.0.1]:22).' >&2
for last; do :; done
[ "$last" = sftp ] && exec /usr/lib/openssh/sftp-server
exec sh -c "$last"
`

describe.runIf(hasShells() && needs('openssl', 'scp', '/usr/lib/openssh/sftp-server')).each(SHELL_NAMES)(
  '%s',
  (shell) => {
    function workspace() {
      const cwd = scratch()
      const script = (name, text) => writeFileSync(join(cwd, name), text, { mode: 0o755 })
      script('ssh', SSH)
      for (const name of ['scp', 'sftp']) script(name, `#!/bin/sh\nexec /usr/bin/${name} -S ./ssh "$@"\n`)
      writeFileSync(join(cwd, "it's [1]"), 'content')
      const options = { cwd, env: { PATH: `${cwd}:${pathWithSh(shell)}` } }
      return { cwd, options, read: (name) => readFileSync(join(cwd, name), 'utf8') }
    }

    test('write-file', async () => {
      const { options, read } = workspace()
      completed(await runRecipe('write-file', { path: '-new/a b', text: 'one\n\t$two \\' }, options))
      expect(read('-new/a b')).toBe('one\n\t$two \\\n')
    })

    test('openssl-req', async () => {
      const { cwd, options, read } = workspace()
      const { stopped, resume } = startRecipe(
        'openssl-req',
        { path: "it's [1]", key_path: 'key', common_name: 'a' },
        options,
      )
      expect(asked(await stopped()).message).toContain("it's [1] already exists")
      failed(await resume('n'))
      expect([read("it's [1]"), existsSync(join(cwd, 'key'))]).toEqual(['content', false])
    })

    test('scp-copy, sftp-run and ssh-run', async () => {
      const { options, read } = workspace()
      const run = (recipe, params) => runRecipe(recipe, { host: 'kim@::1', ...params }, options)
      completed(await run('scp-copy', { source: "it's [1]", target: 'up' }))
      completed(await run('scp-copy', { source: "it's [1]", target: 'down', direction: 'download' }))
      asked(await run('scp-copy', { source: 'up', target: 'down', direction: 'download' }))
      completed(await run('sftp-run', { commands: ['rename up "moved on"'] }))
      expect(completed(await run('ssh-run', { commands: ['cat down "moved on"'] })).results).toEqual(['contentcontent'])
      expect(read('dialled').match(/-l kim .*::1 sftp$/gm)).toHaveLength(3)
    })
  },
)
