// Small helpers for building DOM. Text only ever goes in as text.

type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Sets attributes, and removes those that are `false` or nothing. */
export function assign<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? '' : `${value}`;
    if (value === false || value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = assign(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export function makeSvg(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = assign(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  element.append(...children);
  return element;
}

export function icon(path: string): SVGElement {
  return makeSvg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, makeSvg('path', { d: path }));
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Even an unchanged value would cost a layout. */
export function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

/** Makes `children` the children of `parent` without moving those already in place, which would drop the focus. */
export function arrange(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, position) => {
    if (parent.children[position] !== child) parent.insertBefore(child, parent.children[position] ?? null);
  });
}

/** Copies a text, and says whether the page was allowed to. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
