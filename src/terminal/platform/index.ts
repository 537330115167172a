// All that differs between Linux, macOS and Windows. Code outside this folder imports only this file.
export { attempt } from './attempt.js'
export type { Command } from './command.js'
export { startDaemon } from './daemon.js'
export { findProgram } from './find-program.js'
export { foregroundPrograms } from './foreground-programs.js'
export { isPrivateFolder, userId, withSocketAddress } from './local-socket.js'
export { inCallersTerminal, type Mark, newCallerMark } from './marks.js'
export { openTransport } from './open-transport.js'
export { anyAtWork, descendantsOf, signalProcess } from './processes.js'
export { requireNode } from './runtime.js'
export {
  findOnPath,
  HAS_PROCESS_GROUPS,
  homeFolder,
  LINE_LIMIT_BYTES,
  pathsOf,
  type System,
  sameVariable,
  TERMINALS_ARE_CONSOLES,
  thisSystem,
  UTF8_LOCALE,
  variableOf,
  WINDOWS,
} from './system.js'
export { endMarked, endTree } from './tree.js'
export { foregroundGroupOf } from './unix/masters.js'
