// All that differs between Linux, macOS and Windows. Code outside this folder imports only this file.
export type { Command } from './command.js'
export { findProgram } from './find-program.js'
export { openTransport } from './open-transport.js'
export { canSeeProcesses, descendantsOf, isAtWork, signalProcess } from './processes.js'
export { findOnPath, LINE_LIMIT_BYTES, pathsOf, type System, thisSystem, variableOf, WINDOWS } from './system.js'
export { endMarked } from './tree.js'
export { foregroundGroupOf } from './unix/masters.js'
