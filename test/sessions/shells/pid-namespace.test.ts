import { describe, expect, test } from 'vitest'
import { wrapLaunch } from '../../../src/dsh/sandbox/wrap.js'
import { needs } from '../../support/programs.js'
import { keep, SHELLS } from './support.js'

/** As later hosts call bubblewrap. */
const BWRAP = 'bwrap --ro-bind / / --dev /dev --proc /proc --die-with-parent --unshare-pid --'.split(' ')

describe.runIf(needs('bwrap')).each(SHELLS)('a kept $name with process ids of its own', (shell) => {
  test('runs commands, takes answers and signals, and exits with its code', async () => {
    const launch = { argv: ['true'], cwd: '/', env: process.env }
    const runner = (await wrapLaunch(launch, process.env, async (argv) => [...BWRAP, ...argv])).argv.slice(0, -1)
    const { run, kept, shows, type } = keep(shell, { wrap: (argv) => [...runner, ...argv] })
    expect(await run('colour=red; ls -d /')).toEqual({ code: 0, output: '/\n' })

    const asking = run(`sh -c 'printf "Name: "; read name; echo "hi $name"'`)
    await shows('Name:')
    await type('Ann\n')
    expect(await asking).toMatchObject({ code: 0, output: expect.stringContaining('hi Ann') })

    for (const [signal, code] of Object.entries({ SIGINT: 130, SIGTERM: 143 })) {
      const sleeping = run(`sh -c 'echo ${signal} next; exec sleep 600'`)
      await shows(`${signal} next`)
      await kept.signal(signal)
      expect((await sleeping).code).toBe(code)
    }
    expect(await run('echo $colour; exit 3')).toEqual({ code: 3, output: 'red\n' })
  })
})
