import z from '@deepseek-ai/schemastery'
import { DEFAULT_SETTINGS, type Settings } from '../sessions/settings.js'
import { MAX_COLS, MAX_ROWS } from '../terminal/limits.js'

export interface Config extends Omit<Settings, 'maxResultBytes' | 'maxResultLines'> {
  executionMode: 'host-policy' | 'trusted'
  exclusive: boolean
}

const defaults = DEFAULT_SETTINGS
const count = (least: number) => z.number().step(1).min(least)

export const Config = z.object({
  executionMode: z
    .union(['host-policy', 'trusted'])
    .default('host-policy')
    .description('"trusted" runs programs outside the sandbox.'),
  exclusive: z.boolean().default(false).description("Hide the host's bash and pwsh tools."),
  toolPrefix: z
    .string()
    .pattern(/^[\w-]{0,32}$/)
    .default(defaults.toolPrefix)
    .description('Put before every tool name.'),
  secrets: z.array(z.string().pattern(/^[A-Za-z_]\w*$/)).description('The credentials that an agent may use by name.'),
  recipeDirs: z.array(z.string()).description('Folders searched first for a recipe name.'),
  ptyFallback: z.union(['pipe', 'error']).default(defaults.ptyFallback).description('When no PTY can be had.'),
  maxSessions: count(1).default(defaults.maxSessions).description('Live terminals, over all agents.'),
  defaultYieldTimeMs: count(0).default(defaults.defaultYieldTimeMs).description('The longest that a call waits.'),
  pollYieldTimeMs: count(0).default(defaults.pollYieldTimeMs).description('The quiet that ends a write_stdin.'),
  maxOutputBytes: count(1).default(defaults.maxOutputBytes).description('Unread output kept in memory.'),
  maxSpillBytes: count(0).default(defaults.maxSpillBytes).description('Unread output kept on disk.'),
  defaultMaxOutputTokens: count(1).default(defaults.defaultMaxOutputTokens).description('The size of a page.'),
  maxOutputTokens: count(1).default(defaults.maxOutputTokens).description('The largest page that a call may ask for.'),
  finishedJobTtlMs: count(0).default(defaults.finishedJobTtlMs).description('How long a finished job is kept.'),
  rows: count(1).max(MAX_ROWS).default(defaults.rows),
  cols: count(2).max(MAX_COLS).default(defaults.cols),
  windowsPtyStartupGraceMs: count(0)
    .default(defaults.windowsPtyStartupGraceMs)
    .description('On Windows, how long the first input waits for the console.'),
  windowsShell: z.string().description('The shell on Windows, by name or path.'),
  posixShell: z.string().description('The shell elsewhere, by name or path.'),
})
