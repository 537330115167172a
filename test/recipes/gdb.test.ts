import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { testConvention } from './support/convention.js'
import { completed, failed, runRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const SOURCE = `#include <stdio.h>
#include <unistd.h>
void save(const char *path, int total) { fprintf(fopen(path, "w"), "%d", total); }
int main(int count, char **words) {
  printf("(gdb) "); fflush(stdout); usleep(500000); puts("not yet");
  save(words[1], 41);
}`

const run = (params, options) => runRecipe('gdb', params, options)

describeVersions('gdb', ['gdb', 'gcc'], () => {
  testConvention(run, {
    good: {
      'an expression': ['output 6 * 7', '42'],
      'no output': ['set $x = 5', ''],
      'a block with tabs': ['define twice\n\tprint $arg0 * 2\nend\ntwice $x', /(^|\n)\$1 = 10$/],
      'a tab in a string': ['output sizeof("a\tb")', '4'],
      'output like the prompt': ['echo (gdb) x', '(gdb) x'],
      'output like an error': ['echo No stack.', 'No stack.'],
      'an empty line, which repeats nothing': ['output 1\n\noutput 2', '12'],
      'more lines than the screen has': ['help data', /^Examining data[\s\S]+unambiguous\.$/],
    },
    bad: ['frobnicate', /Undefined command: "frobnicate"/],
    quit: 'quit',
    live: () => [['gdb', '--quiet', '--nx']],
  })

  test('stops a program that imitates the prompt, and changes what it computes', async () => {
    const cwd = scratch()
    execFileSync('gcc', ['-g', '-o', './-app', '-xc', '-'], { cwd, input: SOURCE })
    const commands = ['break save', 'run', 'print total', 'set variable total = 42', 'continue']
    const { results } = completed(await run({ executable: '-app', arguments: ['-out file'], commands }, { cwd }))
    expect(results[1]).toMatch(/\(gdb\) not yet\s+Breakpoint 1, save/)
    expect(results.slice(2)).toEqual(['$1 = 41', '', expect.stringContaining('exited normally')])
    expect(readFileSync(join(cwd, '-out file'), 'utf8')).toBe('42')
  })

  test.each([
    ['a missing executable', { executable: 'nothing', commands: ['run'] }, 'nothing: No such file or directory'],
    ['a program that does not run', { commands: ['continue'] }, 'The program is not being run.'],
    ['a breakpoint in nothing', { commands: ['break nothing'] }, 'No symbol table is loaded'],
    ['an error of any wording', { commands: ['print 1 / 0'] }, 'Division by zero'],
    ['an open block', { commands: ['while 1'] }, 'incomplete'],
    ['a missing symbol', { commands: ['print nothing'] }, 'No symbol table is loaded'],
  ])('fails on %s', async (_, params, words) => {
    expect(failed(await run(params))).toContain(words)
  })
})
