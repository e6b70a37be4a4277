// Where an element's board comes from: a property, a file, or the text inside it.

/** With none of these, the board is the text inside the element. */
export interface Source {
  text?: string;
  code?: string;
  src?: string;
  /** Set once the board has been edited: the `kind` attribute no longer speaks of it. */
  edited?: boolean;
}

export function textIn(host: Element): string {
  const nodes = [...host.childNodes].filter((node) => !(node instanceof Comment || (node as Element).slot));
  const text = host.querySelector(':scope > pre')?.textContent ?? nodes.map((node) => node.textContent).join('');
  return text.trim() && text;
}

let parsing: Promise<unknown> | undefined;

/** Resolves when the document is parsed: before that, the element's children and its fellows may be missing. */
export function parsed(): Promise<unknown> | undefined {
  if (document.readyState !== 'loading') return undefined;
  parsing ??= new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
  return parsing;
}

/** Decodes a file, honouring a byte-order mark. */
export function readFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export async function fetchText(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status})`);
  return readFile(await response.blob());
}
