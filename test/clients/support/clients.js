import { claude } from './clients/claude.js'
import { codex } from './clients/codex.js'
import { gemini } from './clients/gemini.js'
import { opencode } from './clients/opencode.js'

/** By the name of their command: how each starts, how a model replies to it, and where it puts the tools' results. */
export const CLIENTS = { claude, codex, gemini, opencode }
