import { describe, expect, test } from 'vitest'
import { systemTests } from './support/machine.js'
import { asked, completed, failed, startRecipe } from './support/run.js'
import { startSshd } from './support/sshd.js'

describe.runIf(systemTests('/usr/sbin/sshd')).each(['upload', 'download'])('scp-copy, to %s', (direction) => {
  async function startCopy(settings) {
    const { login, client, onClient, onServer } = await startSshd(settings)
    const [atSource, atTarget] = direction === 'upload' ? [onClient, onServer] : [onServer, onClient]
    onClient('rm spare spare.pub')
    const start = (params) => startRecipe('scp-copy', { ...login, direction, ...params }, client)
    return { atSource, atTarget, start, copy: (params) => start(params).stopped() }
  }

  test('takes names as they are written', async () => {
    const { atSource, atTarget, copy } = await startCopy()
    const name = '-r a:b $(touch x) [*]'
    atSource(`echo wanted >'./${name}'; echo other >'./-r a:b $(touch x) *'`)

    completed(await copy({ source: name, target: '.' }))
    completed(await copy({ source: name, target: "-it's *" }))
    expect(atTarget('LC_ALL=C ls; cat ./*')).toBe(`-it's *\n${name}\nwanted\nwanted`)
  })

  test('reads ~ as the home folder on either side', async () => {
    const { atSource, atTarget, copy } = await startCopy()
    atSource('echo new >file')

    completed(await copy({ source: '~/file', target: '~' }))
    expect(atTarget('cat file')).toBe('new')
    asked(await copy({ source: '~/file', target: '~/' }))
  })

  test('copies a folder only with `recursive`', async () => {
    const { atSource, atTarget, copy } = await startCopy()
    atSource('mkdir -p site/css; echo body >site/css/main')

    expect(failed(await copy({ source: 'site', target: 'www' }))).toContain('not a regular file')
    completed(await copy({ source: 'site', target: 'www', recursive: true }))
    expect(atTarget('cat www/css/main')).toBe('body')
  })

  test.each(['box/file', 'box'])('asks before it replaces a file through the target %s', async (target) => {
    const { atSource, atTarget, start } = await startCopy()
    atSource('echo new >file')
    atTarget('mkdir box; echo old >box/file')

    const declined = start({ source: 'file', target })
    asked(await declined.stopped())
    expect(failed(await declined.resume('n'))).toContain('left as it is')
    expect(atTarget('cat box/file')).toBe('old')

    const accepted = start({ source: 'file', target })
    asked(await accepted.stopped())
    completed(await accepted.resume('y'))
    expect(atTarget('cat box/file')).toBe('new')
  })

  test('replaces a file unasked with `overwrite`, also on a server that offers only sftp', async () => {
    const { atSource, atTarget, copy } = await startCopy({ ForceCommand: 'internal-sftp' })
    atSource('echo new >file')
    atTarget('echo old >file')

    asked(await copy({ source: 'file', target: 'file' }))
    completed(await copy({ source: 'file', target: 'file', overwrite: true }))
    expect(atTarget('cat file')).toBe('new')
  })

  test('fails in the words of scp', async () => {
    const { atSource, atTarget, copy } = await startCopy()
    atSource('echo new >file')

    expect(failed(await copy({ source: 'missing', target: 'file' }))).toContain('No such file or directory')
    expect(failed(await copy({ source: 'file', target: '/etc/file' }))).toContain('Permission denied')
    expect(atTarget('ls')).toBe('')
  })
})
