import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { completed, runRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const LINES = Array.from({ length: 100 }, (_, index) => `row ${index + 1}`).join('\n')

function page(command, ...before) {
  const cwd = scratch()
  const steps = [...before, { expect: 'after the pager', capture: 'text' }]
  writeFileSync(join(cwd, 'rows'), `${LINES}\n`)
  writeFileSync(
    join(cwd, 'page.json'),
    JSON.stringify({ spawn: `${command}; echo after the pager`, use: ['pager'], steps }),
  )
  return runRecipe(join(cwd, 'page.json'), {}, { cwd })
}

const blanks = (count) => ' '.repeat(count)
const backspaces = (count) => '\b'.repeat(count)

/** A device that stops with `prompt` before each line but the first, and rubs it out with `erase`. */
function device(prompt, erase, lines) {
  const file = join(scratch(), 'device.cjs')
  const source = `const [prompt, erase, lines] = ${JSON.stringify([prompt, erase, lines])}
    const next = (before) => {
      process.stdout.write(before + lines.shift() + '\\n' + (lines.length ? prompt : ''))
      if (!lines.length) process.exit()
    }
    process.stdin.setRawMode(true).on('data', (key) => (String(key) === ' ' ? next(erase) : process.exit(1)))
    next('')`
  writeFileSync(file, source)
  return `'${process.execPath}' '${file}'`
}

describe("a device's pager", () => {
  const CONFIG = ['hostname edge', '!', '', ' description trailing ', '  indented', 'end']

  test.each([
    [' --More-- ', backspaces(9) + blanks(8) + backspaces(9)],
    ['--More--', '\b \b'.repeat(8)],
    ['  ---- More ----', `\x1b[42D${blanks(42)}\x1b[42D`],
    ["  ---- More ( Press 'Q' to break ) ----", `\x1b[42D${blanks(42)}\x1b[42D`],
    ['---- More ----', `\r\r${blanks(15)}\r`],
    ['---(more 45%)---', `\r${blanks(40)}\r`],
    ['<--- More --->', `\r${blanks(14)}\r`],
    ['\x1b[7m --More-- \x1b[m', '\r\x1b[K'],
    ['--More-- or (q)uit', '\r\n'],
    ['-- MORE --, next page: Space, next line: Enter, quit: Control-C', '\x1b[2K\x1b[1G'],
    ['More: <space>,  Quit: q or CTRL+Z, One line: <return> ', `\r${blanks(60)}\r`],
    ['--More--', ` \r${blanks(9)}\r`],
    ['<MORE>', `\r${blanks(6)}\r`],
    ['-more-', '\r\x1b[K'],
    ['[more 45%] (q,g,space,enter)', '\r\x1b[K'],
    ['---- More ( Press Ctrl-C to break ) ----', '\r\x1b[K'],
    ['--More or (q)uit current module or <ctrl-z> to abort', '\r\n'],
    ['--- [Space] Next page, [Enter] Next line, [A] All, Others to exit ---', '\r\x1b[K'],
    ['More? [next screen <sp>, next line <cr>, filter pattern </>, quit </>]', '\r\x1b[K'],
    ['--Press any key to continue Ctrl+c to stop--', '\r\x1b[K'],
    ['-- [Q quit|D dump|down]', '\r\x1b[K'],
    ['Press <SPACE> to continue or <Q> to quit:', '\r\x1b[K'],
    ['Press any key to continue (Q to quit)', `\r${blanks(40)}\r`],
    ['CTRL+C ESC q Quit SPACE n Next Page ENTER Next Entry a All', '\r\x1b[K'],
  ])('%j leaves nothing of itself', async (prompt, erase) => {
    expect(completed(await page(device(prompt, erase, CONFIG))).text).toBe(CONFIG.join('\n'))
  })

  // A page is turned at once only where /proc shows that the device waits for a key.
  test.skipIf(process.env.DSH_EXPECT_NO_PROC)('is followed past a thousand pages', async () => {
    const script = String.raw`for n in {1..1100}; do read -rsn1 -p --More--; printf "\r\033[Kvlan $n\n"; done`
    const lines = Array.from({ length: 1100 }, (_, index) => `vlan ${index + 1}`)
    expect(completed(await page(`bash -c '${script}'`)).text).toBe(lines.join('\n'))
  })

  test.each([
    'Press any key to continue',
    'Press any key to continue, or Ctrl+C to stop',
    '-- More disks to erase? --> type yes:',
    '-- More disks to erase? --',
    'Delete more? ',
    '- More space is needed. Go on? [y/q] ',
    'Press space to select, Enter to continue, q to quit',
  ])('is not %j', async (prompt) => {
    const result = await page(`printf -- '${prompt}'; read x`)
    expect(result).toMatchObject({ status: 'yielded', prompt })
  })
})

describeVersions('util-linux', ['more'], ({ newer }) => {
  test.each(['more rows', 'cat rows | more'])('reads all of `%s`', async (command) => {
    expect(completed(await page(command)).text).toContain(LINES)
  })

  // Debian's says (END) after the first file, and Space does not leave that.
  if (!newer) return
  test('goes on to the next file', async () => {
    const { text } = completed(await page('more rows rows'))
    expect(text.match(/^row \d+$/gm).join('\n')).toBe(`${LINES}\n${LINES}`)
  })
})

describeVersions('less', ['less'], () => {
  test.each(['less', 'less -FRX', 'less -MX', 'TERM=dumb less'])('reads all of `%s`', async (command) => {
    expect(completed(await page(`cat rows | ${command}`)).text).toContain(LINES)
  })

  test.each([
    ['cat rows | less', 'row 100'],
    ['echo short | less', 'short'],
  ])('lets patterns see the end of `%s`, which clears its text', async (command, last) => {
    expect(completed(await page(command, { expect: last })).text).toBe('')
  })
})

test.runIf(needs('gdb'))("reads all of gdb's help", async () => {
  expect(completed(await page("gdb -q -nx -ex 'help data' -ex quit")).text).toMatch(/unambiguous\.$/)
})

test('types nothing at text that only looks like a pager, or at a real question', async () => {
  const result = await page("printf -- '--More--\\n(END)\\nName:'; read name")
  expect(result).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', prompt: 'Name:' })
})
