import { expect, test } from 'vitest'
import { capturesOf } from '../../../src/engine/recipe/captures.js'
import { summarizeRecipe } from '../../../src/engine/recipe/catalogue.js'
import { launchOf } from '../../../src/engine/recipe/launch.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { bindArguments } from '../../../src/engine/recipe/params.js'
import { runsOnlyOthers } from '../../../src/engine/recipe/walk.js'
import { folderWith, lookupOf, parse, refusalOf } from './support.js'

const inPlace = { spawn: ['true'], steps: [] }
const hosts = { hosts: { type: 'list' } }

test('a recipe written in place gets the names of its caller that it mentions, secrecy included', () => {
  const run = {
    params: { user: { default: 'root' } },
    spawn: ['ssh', '${{ user }}@${{ host.key }}', '${{ code }}'],
    steps: [{ expect: { regex: '(?<load>.+)\\n' }, send: '${{ password }} ${{ load }}' }],
  }
  const params = { hosts: { type: 'map' }, password: { secret: true }, user: {}, spare: {} }
  const recipe = parse({ params, steps: [{ capture: 'code' }, { for_each: 'hosts', as: 'host', run }] })
  const inclusion = recipe.steps[1].run
  const caller = lookupOf({ 'host.key': 'db', password: 'pw', user: 'ada', spare: 'x', code: '7', load: 'old' }, [
    'password',
  ])
  const bindings = bindArguments(inclusion, caller)
  expect([...bindings.keys()].sort()).toEqual(['code', 'host.key', 'password', 'user'])
  expect(bindings.get('password').secret).toBe(true)
  expect(launchOf(inclusion.recipe, bindings, { cwd: '/', env: {}, nonce: 'N' }).argv).toEqual(['ssh', 'root@db', '7'])
  expect([...capturesOf(recipe)]).toEqual(['code', 'failure', 'load'])
})

test('names reach through two recipes written in place', () => {
  const inner = { spawn: ['echo', '${{ word }}'], steps: [] }
  const recipe = parse({ params: { word: {} }, steps: [{ run: { steps: [{ run: inner }] } }] })
  expect(recipe.steps[0].run.inherits).toEqual(['word'])
})

test('a recipe needs no terminal when it only runs others', () => {
  const steps = [{ run: inPlace, retry: 2, on_fail: 'continue' }, { sleep: 1 }, { if: 'failure', fail: 'no' }]
  expect(summarizeRecipe(parse({ steps })).kind).toBe('program')
  expect(runsOnlyOthers(parse({ steps: [...steps, { send: 'x' }] }))).toBe(false)
  expect(runsOnlyOthers(parse({ steps: [{ say: 'x' }] }))).toBe(false)
})

test.each([
  [{ run: 'ssh-run' }, 'needs the parameter'],
  [{ run: 'ssh-keygen', with: { pth: 'x' } }, 'has no parameter "pth"'],
  [{ run: 'pager' }, '"pager" has no `spawn`'],
  [{ run: { steps: [{ send: 'x' }] } }, 'For this terminal, use `steps`'],
  [{ run: { ...inPlace, stpes: [] } }, 'Unknown key "stpes"'],
  [{ run: { spawn: ['a', '${{ hots }}'], steps: [] } }, 'Unknown name "hots". Did you mean "hosts"?'],
  [{ run: { spawn: ['a', '${{ key }}'], steps: [] } }, '"key" is a secret'],
  [{ id: 'out', run: { ...inPlace, steps: [{ goto: 'out' }] } }, 'no step has that id'],
  [{ run: ['a'] }, "Expected a recipe's name, a path, or a recipe"],
  [{ run: inPlace, steps: [] }, '`steps` and `run` cannot be used together'],
  [{ run: inPlace, parallel: 2 }, '`parallel` needs `for_each`'],
  [{ run: inPlace, for_each: 'hosts', parallel: 0 }, 'at least 1'],
  [{ run: inPlace, for_each: 'hosts', parallel: '${{ item }}' }, 'Unknown name "item"'],
  [{ cases: [{ expect: 'a', run: inPlace, for_each: 'hosts', parallel: 2 }] }, 'is no loop'],
  [{ send: 'x', retry: 2 }, '`retry` needs `run`'],
  [{ call: 'sh-run', on_fail: 'continue' }, '`on_fail` needs `run`'],
  [{ run: inPlace, retry: { times: 2, delay: 'soon' } }, 'Expected a duration'],
  [{ run: inPlace, on_fail: 'yield' }, 'Expected fail, continue or { goto: id }'],
  [{ run: inPlace, on_fail: { goto: 'nowhere' } }, '`goto` names "nowhere"'],
])('%j is refused', (step, phrase) => {
  expect(refusalOf(() => parse({ params: { ...hosts, key: { secret: true } }, steps: [step] }))).toContain(phrase)
})

test('recipes that run one another in a cycle are refused', () => {
  const cwd = folderWith({ 'a.yaml': 'steps: [run: { steps: [run: b.yaml] }]', 'b.yaml': 'steps: [run: a.yaml]' })
  expect(refusalOf(() => loadRecipe('a.yaml', { cwd }))).toContain('cycle: a.yaml -> b.yaml -> a.yaml')
})
