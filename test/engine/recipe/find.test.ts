import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { describeCatalogue, describeRecipe, listRecipes } from '../../../src/engine/recipe/catalogue.js'
import { bundledFolder } from '../../../src/engine/recipe/find.js'
import { loadRecipe, parseRecipe } from '../../../src/engine/recipe/load.js'
import { includedBy } from '../../../src/engine/recipe/walk.js'
import { folderWith, parse, refusalOf } from './support.js'

const PLAIN = 'steps: [done: true]'
const PACK = 'handlers: [expect: a]'

function searchIn(files) {
  const cwd = folderWith(files)
  return { cwd, recipeDirs: [join(cwd, 'team')], home: join(cwd, 'home') }
}

describe('finding', () => {
  test('a bare name is in recipeDirs, then the home, then the library, and never in the project', () => {
    const search = searchIn({
      'team/a.yml': PLAIN,
      'home/recipes/a.yaml': PLAIN,
      'home/recipes/npm-init.json': '{"steps":[]}',
      '.dsh/recipes/ssh-keygen.yaml': PLAIN,
      'ssh-keygen.yaml': PLAIN,
    })
    const found = (reference) => relative(search.cwd, loadRecipe(reference, search).file)
    expect(['a', 'npm-init', 'project/ssh-keygen', 'ssh-keygen.yaml'].map(found)).toEqual([
      'team/a.yml',
      'home/recipes/npm-init.json',
      '.dsh/recipes/ssh-keygen.yaml',
      'ssh-keygen.yaml',
    ])
    expect(loadRecipe('ssh-keygen', search).file).toBe(join(bundledFolder.directory, 'ssh-keygen.yaml'))
  })

  test('a bundled recipe finds only bundled recipes', () => {
    const search = searchIn({ 'team/ssh-host-key.yaml': PACK, 'team/ssh-auth.yaml': PACK })
    const filesOf = (recipe) => [recipe.file, ...includedBy(recipe).flatMap(filesOf)]
    const files = filesOf(loadRecipe('ssh-run', search))
    expect(files).toContain(join(bundledFolder.directory, 'ssh-host-key.yaml'))
    expect(files.filter((file) => !file.startsWith(bundledFolder.directory))).toEqual([])
  })

  test.each([
    ['ssh-keygn', 'Did you mean "ssh-keygen"?'],
    ['mine', 'Did you mean "project/mine"?'],
    ['here', 'Did you mean "here.yaml"?'],
    ['project/../../here', "Expected a recipe's name, project/NAME, or a path"],
    ['gone.yaml', 'there is no such file'],
    ['folder.yaml', 'not a regular file'],
    ['pipe.yaml', 'not a regular file'],
  ])('%s is refused', (reference, message) => {
    const search = searchIn({ '.dsh/recipes/mine.yaml': PLAIN, 'here.yaml': PLAIN, 'folder.yaml/x': '' })
    execFileSync('mkfifo', [join(search.cwd, 'pipe.yaml')])
    expect(refusalOf(() => loadRecipe(reference, search))).toContain(message)
  })
})

describe('call and use', () => {
  test('a path is relative to the file that names it, and captures merge', () => {
    const search = searchIn({
      'sub/a.yaml': 'use: [pack.yaml]\nsteps: [call: ../b.yaml, say: "${{ got }}"]',
      'sub/pack.yaml': PACK,
      'b.yaml': 'steps: [{ expect: a, capture: got }]',
    })
    const [called] = includedBy(parseRecipe('steps: [call: sub/a.yaml]', 'inline', search))
    expect(includedBy(called).map(({ name }) => name)).toEqual(['pack', 'b'])
  })

  test.each([
    ['steps: [call: needy.yaml]', '1:15: Recipe "needy" needs the parameter "count".'],
    [
      'steps: [{ call: needy.yaml, with: { cuont: 1 } }]',
      '1:37: Recipe "needy" has no parameter "cuont". Did you mean "count"?',
    ],
    ['steps: [{ call: needy.yaml, with: { count: x } }]', '1:44: Parameter "count": expected an integer'],
    ['steps: [call: pack.yaml]', 'has no steps to call'],
    ['use: [plain.yaml]', 'has no handlers to use'],
    ['use: [jumpy.yaml]', 'cannot be a pack'],
    ['steps: [call: nowhere]', 'main.yaml:1:15: There is no recipe "nowhere"'],
    ['steps: [call: broken.yaml]', /broken\.yaml:1:9: Unknown key "sned".*\n {2}included from .*main\.yaml:1:15$/],
    ['steps: [call: back.yaml]', 'in a cycle: main.yaml -> back.yaml -> main.yaml.'],
    ['use: [link/main.yaml]', 'in a cycle: main.yaml -> main.yaml.'],
  ])('%s is refused', (main, message) => {
    const search = searchIn({
      'main.yaml': main,
      'needy.yaml': `params: { count: { type: integer } }\n${PLAIN}`,
      'pack.yaml': PACK,
      'plain.yaml': PLAIN,
      'jumpy.yaml': 'handlers: [{ expect: a, goto: b }]\nsteps: [id: b]',
      'broken.yaml': 'steps: [sned: a]',
      'back.yaml': 'steps: [call: main.yaml]',
    })
    symlinkSync('.', join(search.cwd, 'link'))
    expect(refusalOf(() => loadRecipe('main.yaml', search))).toMatch(message)
  })
})

describe('the catalogue', () => {
  const files = {
    'team/npm-init.yaml': `description: |\n  Ours.\n  More.\ntags: [Zebra]\nparams: { a: , b: { default: 1 } }\n${PLAIN}`,
    'team/notes.txt': '',
    '.dsh/recipes/zebra-broken.yaml': 'steps: 1',
  }

  test('lists what each name reaches, and a broken file with its error', () => {
    const entries = listRecipes(searchIn(files), 'ZEBRA')
    expect(entries).toMatchObject([
      { name: 'project/zebra-broken', origin: 'project', error: expect.stringContaining('Expected a list of steps') },
      { name: 'npm-init', origin: 'user', params: ['a', 'b?'] },
    ])
    expect(describeCatalogue(entries)).toMatch(/^project\/zebra-broken {2}Does not load: .*\nnpm-init {14}Ours\.$/)
  })

  test('a query needs all its words, and a shadowed recipe is listed once', () => {
    const search = searchIn(files)
    expect(listRecipes(search, 'zebra ours').map(({ name }) => name)).toEqual(['npm-init'])
    expect(listRecipes(search).filter(({ name }) => name === 'npm-init')).toHaveLength(1)
  })

  test("describes parameters and captures, without a secret's default", () => {
    const params = {
      region: { description: 'Where.', choices: ['eu', 'us'], default: 'eu' },
      key: { secret: true, default: 'hunter2' },
      id: { pattern: '\\d+' },
    }
    expect(
      describeRecipe(
        parse({ description: 'Deploys.', requires: ['sh'], params, steps: [{ expect: 'a', capture: 'log' }] }),
      ).split('\n'),
    ).toEqual([
      'r: Deploys.',
      'It starts no program: run it on a live terminal, or `call` it.',
      'Parameters:',
      '  region (string, default "eu", one of eu | us): Where.',
      '  key (string, secret, optional)',
      '  id (string, required, matches \\d+)',
      'Captures: log',
      'Requires: sh',
      'File: r.yaml',
    ])
  })
})
