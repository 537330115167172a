import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { harnessFolder } from '../../terminal/own-folder.js'
import {
  attempt,
  bestShell,
  detectShells,
  findShell,
  type System,
  shellSettingOf,
  thisSystem,
} from '../../terminal/platform/index.js'
import { RESET_HINT, readSavedChoice, saveChoice } from './saved-choice.js'
import type { Shell } from './shell.js'
import { versionOf } from './version.js'

export interface ShellSettings {
  posixShell?: string | undefined
  windowsShell?: string | undefined
  /** The harness's folder: `$DSH_HOME`, else `~/.dsh`. */
  home?: string | undefined
}

export interface ListedShell extends Shell {
  version: string | undefined
  inUse: boolean
}

/** Which shell runs a command: the call's, else the saved one, else the configured one, else the best installed. */
export class ShellChoice {
  readonly #settings: ShellSettings
  readonly #system: System
  /** Undefined where there is no home folder. */
  readonly #file: string | undefined

  constructor(settings: ShellSettings = {}, system: System = thisSystem) {
    this.#settings = settings
    this.#system = system
    const home = settings.home ?? harnessFolder(system.env)
    this.#file = home && join(home, 'dsh-expect', 'shell.json')
  }

  /** A choice that cannot be honoured is an error, since the next shell in line may read the command differently. */
  resolve(requested?: string, cwd?: string): Shell {
    return requested ? this.#find(requested, 'The shell', cwd) : this.#defaultShell().shell
  }

  /** Saves the choice. It applies from the next command, in every process that shares the folder. */
  select(reference: string): Shell {
    const shell = this.#find(reference, 'The shell')
    if (shell.dialect === 'other' && !runsCommands(shell)) {
      throw new UsageError(`"${reference}" is not a shell: it does not run a command given with -c.`)
    }
    if (!this.#file) throw new UsageError('The choice cannot be saved without a home folder. Set HOME or DSH_HOME.')
    saveChoice(this.#file, /[\\/]/.test(reference) ? shell.path : reference)
    return shell
  }

  reset(): void {
    if (this.#file) rmSync(this.#file, { force: true })
  }

  /** The installed shells with their versions, and a sentence on which one is in use and why. */
  async survey(): Promise<{ shells: ListedShell[]; verdict: string }> {
    const shells = detectShells(this.#system)
    let current: Shell | undefined
    let verdict: string
    try {
      const { shell, source } = this.#defaultShell()
      current = shell
      verdict = `Commands run in ${shell.name} (${source}).`
      if (!shells.some(({ path }) => path === shell.path)) shells.push(shell)
    } catch (error) {
      verdict = messageOf(error)
    }
    const list = async (shell: Shell) => ({
      ...shell,
      version: await versionOf(shell),
      inUse: shell.path === current?.path,
    })
    return { shells: await Promise.all(shells.map(list)), verdict }
  }

  async describe(): Promise<string> {
    const { shells, verdict } = await this.survey()
    return `${tableOfShells(shells)}\n\n${verdict}`
  }

  #defaultShell(): { shell: Shell; source: string } {
    const saved = this.#file && readSavedChoice(this.#file)
    if (saved) {
      const shell = this.#find(saved, 'The saved shell', undefined, ` ${RESET_HINT}`)
      return { shell, source: `saved in ${this.#file}` }
    }
    const key = shellSettingOf(this.#system)
    const configured = this.#settings[key]
    if (configured) return { shell: this.#find(configured, `The configured ${key}`), source: `set by ${key}` }
    const shell = bestShell(this.#system)
    if (!shell) throw new UsageError(`No usable shell was found. Install one, or set ${key} to its path.`)
    return { shell, source: 'detected' }
  }

  #find(reference: string, subject: string, cwd = attempt(process.cwd) ?? '/', hint = ''): Shell {
    const shell = findShell(reference, cwd, this.#system)
    if (shell && !shell.unusable) return shell
    const problem = shell ? `cannot be used: ${shell.unusable}` : 'was not found'
    const names = detectShells(this.#system).flatMap(({ name, unusable }) => (unusable ? [] : name))
    throw new UsageError(`${subject} "${reference}" ${problem}. Installed: ${names.join(', ') || 'none'}.${hint}`)
  }
}

function runsCommands({ path }: Shell): boolean {
  const options = { stdio: 'ignore', timeout: 10_000, killSignal: 'SIGKILL', windowsHide: true } as const
  return spawnSync(path, ['-c', 'exit 47'], options).status === 47
}

export function tableOfShells(shells: readonly ListedShell[]): string {
  const nameWidth = Math.max(...shells.map(({ name }) => name.length))
  const versionWidth = Math.max(...shells.map(({ version = '-' }) => version.length))
  const rows = shells.map(({ name, version = '-', path, unusable, inUse }) => {
    const columns = [name.padEnd(nameWidth), version.padEnd(versionWidth), path]
    return `${inUse ? '*' : ' '} ${columns.join('  ')}${unusable ? `  unusable: ${unusable}` : ''}`
  })
  return rows.join('\n')
}
