import { expect, test } from 'vitest'
import { toMermaid } from '../../../src/engine/check/mermaid.js'
import { bundledFolder, recipesIn } from '../../../src/engine/recipe/find.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { parse } from '../recipe/support.js'

const LABEL = '"(?:[^"#<>|`%\\n]|#\\d+;|<br>)+"'
const NODE = new RegExp(`^ {2}(s\\d+)(?:\\[${LABEL}\\]|\\(\\[${LABEL}\\]\\))$`)
const EDGE = new RegExp(`^ {2}(s\\d+|start\\(\\(start\\)\\)) -->(?:\\|${LABEL}\\|)? (s\\d+)$`)

function expectWellFormed(chart) {
  const [header, ...lines] = chart.split('\n')
  const nodes = lines.flatMap((line) => NODE.exec(line)?.[1] ?? [])
  expect(header).toBe('flowchart TD')
  expect(lines.filter((line) => !NODE.test(line) && !nodes.includes(EDGE.exec(line)?.[2]))).toEqual([])
}

test.each(recipesIn(bundledFolder))('in the graph of %s every edge leads to a node', (name) => {
  expectWellFormed(toMermaid(loadRecipe(`${bundledFolder.directory}/${name}.yaml`)))
})

test("a recipe's text stays text", () => {
  const text = '"] --> x["<b>`a`|%%{init}%% #35;\nclick s1'
  const chart = toMermaid(parse({ steps: [{ cases: [{ expect: text, say: text }] }] }))
  expectWellFormed(chart)
  expect(chart.replace(/#(\d+);/g, (_, code) => String.fromCharCode(code))).toContain(`say ${text.replace('\n', ' ')}`)
})

test('a timeout with goto is an edge', () => {
  const chart = toMermaid(parse('steps: [{ id: ask, send: a }, { expect: b, on_timeout: { goto: ask } }]'))
  expect(chart).toContain('s1["ask: send a"]')
  expect(chart).toContain('s2 -->|"timeout"| s1')
})
