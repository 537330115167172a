import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import xterm from '@xterm/headless'
import { spawn } from 'node-pty'
import { expect, onTestFinished, vi } from 'vitest'
import { folderWith } from '../engine/recipe/support.js'
import { CLI } from '../support/cli.js'

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 })

/** A folder with `program.sh`, and an `r.yaml` that starts it. The program's process id goes to the file `program.pid`. */
export function project(script, recipe = {}) {
  return folderWith({
    'program.sh': `echo $$ > program.pid\n${script}\n`,
    'r.yaml': JSON.stringify({ spawn: ['sh', 'program.sh'], steps: [], ...recipe }, null, 1),
  })
}

/** Node only seems to wait at its label, until there is a file `gate`. Then comes a question that the recipe does not know. */
export const CLEARING = {
  script: `'${process.execPath}' -e '
    process.stdout.write("Erasing flash: ")
    process.stdin.on("data", () => {})
    setInterval(() => fs.existsSync("gate") && process.exit(), 20)'
    printf 'done\\nDelete all? '; read x; echo "$x" > answers`,
  recipe: { steps: [{ expect: 'done' }, { expect: { exit: 0 } }] },
}

export const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8')

export function isAlive(cwd) {
  try {
    return process.kill(Number(read(cwd, 'program.pid')), 0)
  } catch (error) {
    if (error.code === 'ESRCH') return false
    throw error
  }
}

// The shell outlives the command, as a person's does, and notes the terminal's flags before and after it.
const SESSION = `trap : INT; stty -g > flags.before
sh -c 'echo $$ > cli.pid; eval "exec \\"\\$0\\" \\"\\$1\\" $2"' "$@"
code=$?; stty -g > flags.after; echo "[exit $code]"; exec cat > left-over`

/** Runs `dsh-expect ARGS`, a piece of shell, on a PTY of its own, and shows it on an emulator as a person would see it. */
export function atTerminal(args, { cwd, env, rows = 24, cols = 100 }) {
  const display = new xterm.Terminal({ rows, cols, allowProposedApi: true })
  const pty = spawn('sh', ['-c', SESSION, 'sh', process.execPath, CLI, args], {
    ...{ cwd, rows, cols, name: 'xterm-256color' },
    env: { ...process.env, ...env },
  })
  let raw = ''
  pty.onData((text) => {
    raw += text
    display.write(text)
  })
  display.onData((reply) => pty.write(reply))
  let open = true
  const closed = new Promise((resolve) => pty.onExit(resolve))
  const hangUp = () => {
    if (open) pty.kill('SIGKILL')
    open = false
    return closed
  }
  onTestFinished(hangUp)

  function text() {
    const { active } = display.buffer
    const lines = Array.from({ length: active.length }, (_, row) =>
      active.getLine(row).translateToString(true).trimEnd(),
    )
    return lines.join('\n').trimEnd()
  }
  const sees = (wanted) => eventually(() => expect(text()).toMatch(wanted))

  return {
    display,
    text,
    sees,
    hangUp,
    raw: () => raw,
    type: (keys) => pty.write(keys),
    kill: (signal) => process.kill(Number(read(cwd, 'cli.pid')), signal),
    resize(newRows, newCols) {
      display.resize(newCols, newRows)
      pty.resize(newCols, newRows)
    },
    /** The exit code, once the command has ended and left the terminal's flags as it found them. */
    async exitCode() {
      await sees(/\[exit \d+\]/)
      expect(read(cwd, 'flags.after')).toBe(read(cwd, 'flags.before'))
      return Number(/\[exit (\d+)\]/.exec(text())[1])
    },
  }
}
