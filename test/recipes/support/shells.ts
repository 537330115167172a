import { symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { findProgram } from '../../../src/terminal/platform/index.js'
import { condaPrefix } from '../../support/conda.js'
import { needs } from '../../support/programs.js'
import { scratch } from '../../support/scratch.js'
import { OLD_BASH } from './downloads.js'

/** Shells that some system has as its `sh`. bash 4.4 stands in for the 3.2 of macOS, which conda-forge lacks. */
export const SHELL_NAMES = ['dash', 'bash', 'bash 4.4', 'busybox', 'zsh']

export const hasShells = () => needs('dash', 'bash', 'busybox', 'zsh', 'micromamba')

/** A `PATH` on which `sh` is that shell. */
export function pathWithSh(shell) {
  const folder = scratch()
  const program =
    shell === 'bash 4.4'
      ? join(condaPrefix(`bash=${OLD_BASH}`), 'bin/bash')
      : findProgram(shell, process.env, process.cwd())
  symlinkSync(program, join(folder, 'sh'))
  return folder + delimiter + process.env.PATH
}
