import { basename } from 'node:path'
import type { ConfinedArgv, RunnerFailureRule, SandboxMode } from '@deepseek-ai/dsh-sandbox'
import type { Exit } from '../../terminal/transport.js'

// What programs say when /dev/tty cannot be opened. ssh names only the consequence.
const NO_TERMINAL = /\/dev\/tty|host key verification failed|a terminal is required|permission denied, please try again/
const NO_PRIVILEGES = /no new privileges|effective uid is not 0|must be (?:setuid|owned by uid 0)/

/** Says what to do when output points at the sandbox. */
export function explainDenial(
  confined: ConfinedArgv,
  mode: SandboxMode,
  output: string,
  exit: Exit | undefined,
): string | undefined {
  const text = output.toLowerCase()
  if (confined.runnerFailureRules.some((rule) => runnerFailed(rule, text, exit))) {
    return 'The sandbox runner itself failed, so the program did not run. Tell the user.'
  }
  const runner = basename(confined.argv[0] ?? '')
  if (runner.includes('landlock') && NO_TERMINAL.test(text)) {
    return `Under the Landlock sandbox a program cannot ask questions on /dev/tty. Have the user install bubblewrap, or ${retry('danger-full-access')}`
  }
  if (runner === 'sandbox-exec' && NO_TERMINAL.test(text)) {
    return `Under the macOS sandbox a program cannot ask questions on /dev/tty. To answer them, ${retry('danger-full-access')}`
  }
  if (NO_PRIVILEGES.test(text))
    return `The sandbox lets no program gain privileges. To run this, ${retry('danger-full-access')}`
  if (confined.denialSignatures.some((signature) => text.includes(signature.toLowerCase()))) {
    const wider = mode === 'read-only' ? 'workspace-write' : 'danger-full-access'
    return `The ${mode} sandbox may have denied a write. If it is needed, ${retry(wider)}`
  }
  return undefined
}

function retry(mode: SandboxMode): string {
  return `start it again with sandbox_permissions: "${mode}" and a justification; the user is asked.`
}

function runnerFailed(rule: RunnerFailureRule, text: string, exit: Exit | undefined): boolean {
  if (!exit?.code || rule.allowedExitCodes?.includes(exit.code) === false) return false
  const harmless = rule.informationalLines?.map((line) => line.toLowerCase()) ?? []
  return text
    .split('\n')
    .some((line) => !harmless.includes(line) && rule.fatalSignatures.some((sign) => line.includes(sign.toLowerCase())))
}
