#!/bin/sh
//usr/bin/env true; exec "${DSH_EXPECT_EDITOR_NODE:-node}" "$0" "$@"
// The stand-in that programs get as their EDITOR. src/terminal/editor/protocol.ts describes what it says and hears.
// To a shell the line above starts Node, so this one file is an editor for programs that take no command line.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { resolve } = require('node:path')
const { isatty, ReadStream, WriteStream } = require('node:tty')

const LARGEST_BYTES = 1024 * 1024
const [CTRL_C, CTRL_D, CTRL_E] = ['\x03', '\x04', '\x05']
const MARK = '\x1b]7771;'

const encode = (bytes) =>
  bytes
    .toString('latin1')
    .replace(/[^\w.!~*'()-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`)
const decode = (text) =>
  Buffer.from(
    text.replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  )

/** The terminal itself, since the program's input and output may be pipes. With no terminal, they are all there is. */
function openTerminal() {
  const names = process.platform === 'win32' ? ['\\\\.\\CONIN$', '\\\\.\\CONOUT$'] : ['/dev/tty', '/dev/tty']
  let fds
  try {
    fds = names.map((name) => fs.openSync(name, 'r+'))
  } catch {
    // Some sandboxes deny /dev/tty. Any descriptor of a terminal works both ways.
    fds = [[0, 1, 2].find(isatty), [2, 1, 0].find(isatty)]
  }
  const [input, output] = fds
  if (input === undefined) return { keys: process.stdin, screen: process.stderr, stdio: 'inherit' }
  return { screen: new WriteStream(output), keys: new ReadStream(input), stdio: [input, output, output] }
}

const { keys, screen, stdio } = openTerminal()
// A Windows console does not pass unknown escapes on.
const pipeName = keys.isTTY && process.env.DSH_EXPECT_EDITOR_PIPE
const pipe = pipeName && require('node:net').connect(pipeName).on('error', fail)
const write = (stream, text) => new Promise((done) => stream.write(text, done))

/** The text never shows without its message, or it would be read as an ordinary prompt. */
async function say(text, ...fields) {
  const message = `${MARK}${fields.join(';')}\x07`
  if (pipe) await write(pipe, message)
  await write(screen, pipe ? text : text + message)
}

/** Options such as `+12` are for real editors. */
function filesIn(args) {
  const dashes = args.includes('--') ? args.indexOf('--') : args.length
  return [...args.slice(0, dashes).filter((arg) => !/^[+-]/.test(arg)), ...args.slice(dashes + 1)]
}

function read(path) {
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size
  if (size > LARGEST_BYTES) throw new Error(`${path} is over ${LARGEST_BYTES} bytes. Set EDITOR for this command`)
  return size === undefined ? Buffer.alloc(0) : fs.readFileSync(path)
}

/** In place, since the program may hold the file open. */
function save(path, bytes) {
  const before = fs.statSync(path, { throwIfNoEntry: false })
  fs.writeFileSync(path, bytes)
  // Some programs see no change if the time is the same to the second.
  const { atime, mtimeMs } = fs.statSync(path)
  if (!before || Math.floor(mtimeMs / 1000) !== Math.floor(before.mtimeMs / 1000)) return
  try {
    fs.utimesSync(path, atime, new Date(mtimeMs + 1000))
  } catch {
    // Only its owner may set the time, and the file is saved all the same.
  }
}

/** Resolves to the new content, or to `keep`, `cancel` or `by hand`. */
function hear(id, prompt) {
  const reply = new RegExp(`${MARK}${id};(keep|save);([^\x07]*)\x07`)
  const sources = pipe ? [keys, pipe] : [keys]
  return new Promise((done) => {
    let heard = ''
    const end = (result) => {
      for (const source of sources) source.off('data', take).off('end', cancel).pause()
      for (const signal of ['SIGINT', 'SIGTERM']) process.off(signal, cancel)
      done(result)
    }
    const cancel = () => end('cancel')
    function take(bytes) {
      const text = bytes.toString('latin1')
      heard += text
      const [, verb, content] = (text.includes('\x07') && reply.exec(heard)) || []
      if (verb) end(verb === 'save' ? decode(content) : verb)
      else if (text.includes(CTRL_C) || text.includes(CTRL_D)) cancel()
      else if (text.includes(CTRL_E)) end('by hand')
      // Enter saves nothing, or a message that is typed here would be lost without a word.
      else if (/[\r\n]/.test(text)) screen.write(`\r\nTyping does not change the file.\r\n${prompt}`)
    }
    for (const source of sources) source.on('data', take).on('end', cancel).resume()
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, cancel)
  })
}

/** In the editor that the person would have had. */
function editByHand(path) {
  const chosen = process.env.DSH_EXPECT_EDITOR_BY_HAND
  const options = { stdio, env: { ...process.env, DSH_EXPECT_EDITED: path } }
  const command =
    process.platform === 'win32'
      ? `${chosen || 'notepad'} "%DSH_EXPECT_EDITED%"`
      : `${chosen || '"$(command -v editor || command -v nano || echo vi)"'} "$DSH_EXPECT_EDITED"`
  return spawnSync(command, { ...options, shell: true }).status === 0
}

async function edit(path) {
  const content = read(path)
  const id = require('node:crypto').randomBytes(4).toString('hex')
  const prompt = `Edit ${path.replace(/\p{Cc}/gu, '?')} (Ctrl+E opens an editor, Ctrl+C cancels): `
  keys.setRawMode?.(true)
  const heard = hear(id, prompt)
  await say(`\r\n${prompt}`, id, 'open', encode(Buffer.from(path)), encode(content))
  const reply = await heard
  keys.setRawMode?.(false)
  try {
    if (Buffer.isBuffer(reply)) save(path, reply)
  } catch (error) {
    await say('\r\n', id, 'failed', encode(Buffer.from(error.message)))
    throw error
  }
  await say('\r\n', id, 'closed')
  return reply === 'by hand' ? editByHand(path) : reply !== 'cancel'
}

async function main() {
  // With `node -e` there is no script among the arguments.
  const files = filesIn(process.argv.slice(require.main ? 2 : 1))
  if (files.length === 0) throw new Error('no file was named')
  for (const file of files) if (!(await edit(resolve(file)))) process.exit(1)
  process.exit(0)
}

async function fail(error) {
  keys.setRawMode?.(false)
  await write(screen, `dsh-expect editor: ${error.message}\r\n`)
  process.exit(1)
}

main().catch(fail)
