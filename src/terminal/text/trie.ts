import type { Span } from './squeeze.js'

interface Node {
  /** The characters on the way to it. */
  edge: string
  endsWord: boolean
  /** By the first character code of their edges. */
  children: Map<number, Node>
}

/** A set of words that are looked for together, in time that does not grow with their number. */
export class Trie {
  readonly #root: Node = { edge: '', endsWord: false, children: new Map() }
  #longest = 0

  add(word: string): void {
    this.#longest = Math.max(this.#longest, word.length)
    let node = this.#root
    for (let at = 0; at < word.length; at += node.edge.length) {
      const code = word.charCodeAt(at)
      const child = node.children.get(code) ?? { edge: word.slice(at), endsWord: false, children: new Map() }
      let shared = 1
      while (shared < child.edge.length && child.edge[shared] === word[at + shared]) shared++
      const next = shared < child.edge.length ? split(child, shared) : child
      node.children.set(code, next)
      node = next
    }
    node.endsWord = true
  }

  /** The longest word at each place where one starts, in order. They may overlap. */
  find(text: string): Span[] {
    const spans: Span[] = []
    for (let start = 0; start < text.length; start++) {
      let end = start
      let node = this.#root.children.get(text.charCodeAt(start))
      for (let at = start; node && text.startsWith(node.edge, at); node = node.children.get(text.charCodeAt(at))) {
        at += node.edge.length
        if (node.endsWord) end = at
      }
      if (end > start) spans.push([start, end])
    }
    return spans
  }

  /** Where the longest tail of `text` that could still become a word starts. The text's length if there is none. */
  unfinishedStart(text: string): number {
    for (let start = Math.max(0, text.length - this.#longest + 1); start < text.length; start++) {
      let node = this.#root.children.get(text.charCodeAt(start))
      for (let at = start; node; node = node.children.get(text.charCodeAt(at))) {
        if (at + node.edge.length > text.length && node.edge.startsWith(text.slice(at))) return start
        if (!text.startsWith(node.edge, at)) break
        at += node.edge.length
        if (at === text.length && node.children.size > 0) return start
      }
    }
    return text.length
  }
}

/** Returns a new parent for `node`, which takes the first `length` characters of its edge. */
function split(node: Node, length: number): Node {
  const edge = node.edge.slice(0, length)
  node.edge = node.edge.slice(length)
  return { edge, endsWord: false, children: new Map([[node.edge.charCodeAt(0), node]]) }
}
