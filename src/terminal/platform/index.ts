// All that differs between Linux, macOS and Windows. Code outside this folder imports only this file.
export { attempt } from './attempt.js'
export { carryPastRunner } from './carry.js'
export type { Command } from './command.js'
export { startDaemon } from './daemon.js'
export { findProgram } from './find-program.js'
export { foregroundPrograms } from './foreground-programs.js'
export { isPrivateFolder, userId, withSocketAddress } from './local-socket.js'
export { inCallersTerminal, type Mark, newCallerMark } from './marks.js'
export { openTransport } from './open-transport.js'
export { anyAtWork, descendantsOf, isThere, signalProcess } from './processes.js'
export { requireNode } from './runtime.js'
export { commandLineFor, quotedPath } from './script-command.js'
export { bestShell, detectShells, findShell, shellSettingOf } from './shells/detect.js'
export { programNameOf, type Shell } from './shells/shell.js'
export {
  HAS_PROCESS_GROUPS,
  homeFolder,
  LINE_LIMIT_BYTES,
  type System,
  sameVariable,
  TERMINALS_ARE_CONSOLES,
  thisSystem,
  UTF8_LOCALE,
} from './system.js'
export { endMarked, endTree } from './tree.js'
export { foregroundGroupOf } from './unix/masters.js'
