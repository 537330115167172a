import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Makes a commit for each subject, with a file of that name. Returns the function that runs git there. */
export function repositoryIn(cwd, subjects = ['one', 'two', 'three']) {
  const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' })
  git('init')
  git('config', 'user.name', 'test')
  git('config', 'user.email', 'test@example.org')
  for (const subject of subjects) {
    writeFileSync(join(cwd, subject), `${subject}\n`)
    git('add', subject)
    git('commit', '-m', subject)
  }
  return git
}
