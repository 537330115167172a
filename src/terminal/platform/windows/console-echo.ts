import { execFile } from 'node:child_process'
import { createRequire } from 'node:module'
import { attempt } from '../attempt.js'

const ENABLE_ECHO_INPUT = 0x4

// Only a process that is attached to a console can read its mode. Attaching would cost us our own, so another does it.
const PRINT_MODE = `
  const kernel32 = require(process.argv[1]).load('kernel32.dll')
  const call = (prototype, ...args) => kernel32.func(prototype.replace(' ', ' __stdcall '))(...args)
  const mode = new Uint32Array(1)
  call('int FreeConsole()')
  if (call('int AttachConsole(uint32_t)', Number(process.argv[2]))) {
    const open = 'intptr_t CreateFileA(str, uint32_t, uint32_t, void *, uint32_t, uint32_t, void *)'
    const input = call(open, 'CONIN$', 0xc0000000, 3, null, 3, 0, null)
    if (call('int GetConsoleMode(intptr_t, void *)', input, mode)) require('node:fs').writeSync(1, String(mode[0]))
  }`

/** Whether the console of `pid` echoes what is typed. Undefined if its mode cannot be read. */
export function consoleEchoes(pid: number): Promise<boolean | undefined> {
  const koffi = attempt(() => createRequire(import.meta.url).resolve('koffi')) ?? ''
  // A host may be an Electron program, whose `execPath` is Node only on request.
  const options = { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, windowsHide: true, timeout: 20_000 }
  return new Promise((resolve) => {
    execFile(process.execPath, ['-e', PRINT_MODE, koffi, String(pid)], options, (_, mode) =>
      resolve(mode ? (Number(mode) & ENABLE_ECHO_INPUT) !== 0 : undefined),
    )
  })
}
