// Where an element's board comes from: a property, a file, or the text inside it.

import { readFile } from '../shared/files.js';
import { failure } from '../words/speaker.js';

/** With none of these, the board is the text inside the element. */
export interface Source {
  text?: string;
  code?: string;
  src?: string;
  /** Set once the board has been edited: the `kind` attribute no longer speaks of it. */
  edited?: boolean;
}

export function isInline({ text, code, src }: Source): boolean {
  return (text ?? code ?? src) === undefined;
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

export async function fetchText(address: string): Promise<string> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw failure(['error.file', [address]], response?.status);
  return readFile(await response.blob());
}
