import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'

const QEMU = 'qemu-system-arm -M virt -nographic -nic none -bios /usr/lib/u-boot/qemu_arm/u-boot.bin'.split(' ')
const run = (params, options) => runRecipe('u-boot', { console: QEMU, ...params }, options)

describe.runIf(needs('qemu-system-arm'))('u-boot', () => {
  test('stops the boot, and gives one clean result a command', async () => {
    const commands = ['setenv n 41', 'setexpr n $n + 1', 'echo $n', 'mw.b 41000000 61 4; crc32 41000000 4', 'false']
    const result = await run({ commands: [...commands, 'echo "=> x"'], keep_going: true })
    expect(completed(result)).toEqual({
      results: ['', '', '42', expect.stringMatching(/^crc32 .* ==> ad98e545$/), '', '=> x'],
      exit_codes: ['0', '0', '0', '0', '1', '0'],
    })
  })

  test('stops at a command that fails, and takes up a board that is at its prompt', async () => {
    const terminal = openProgram(QEMU)
    const stopped = await run({ commands: ['setenv n 1', 'nope', 'setenv n 2'] }, { terminal })
    expect(failed(stopped)).toContain("Unknown command 'nope'")
    expect(failed(await run({ commands: ['echo $n', 'echo "open'] }, { terminal }))).toMatch(
      /could not read `echo "open`/,
    )
    expect(terminal.screen().text).toMatch(/^1$/m)
  })

  test('fails in the words of a console that cannot start', async () => {
    const result = await run({ console: [...QEMU.slice(0, -1), 'nothing.bin'], commands: ['version'] })
    expect(failed(result)).toContain('nothing.bin')
  })
})
