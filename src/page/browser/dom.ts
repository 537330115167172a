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
