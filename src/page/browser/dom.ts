// Everything is shown through `textContent`, so no output, command or reason is ever taken for markup.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  made.className = className
  made.append(...children)
  return made
}

/** Hides an element that has nothing to say. Text that is the same is left alone, as the person may be selecting it. */
export function setText(target: HTMLElement, text: string | undefined): void {
  target.hidden = !text
  if (target.textContent !== text) target.textContent = text ?? ''
}

/** Moves only the children that are out of place, since a move loses the focus and the selection. */
export function setChildren(parent: HTMLElement, children: readonly HTMLElement[]): void {
  const wanted = new Set<Element>(children)
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove()
  const focused = document.activeElement as HTMLElement | null
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null)
  }
  if (focused && wanted.has(focused)) focused.focus({ preventScroll: true })
}

export function hasSelectionIn(parent: HTMLElement): boolean {
  const selection = getSelection()
  return selection !== null && !selection.isCollapsed && selection.containsNode(parent, true)
}

export function isAtEnd({ scrollTop, scrollHeight, clientHeight }: HTMLElement): boolean {
  return scrollHeight - clientHeight - scrollTop < 4
}

/** The second click of a double click would act on whatever has taken the button's place. */
export function onSingleClick(button: HTMLElement, action: () => unknown): void {
  button.onclick = ({ detail }) => void (detail < 2 && action())
}
