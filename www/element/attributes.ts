// The element's attributes, and the properties that mirror them.

import type { Message } from '../generated/embed.js';

const MOST_STEPS = 2 ** 32 - 1;

/** Frameworks write a switch that is off as "false". */
export function isOn(value: unknown): boolean {
  return value === '' || (Boolean(value) && value !== 'false');
}

/** A step or an index, given as anything that a script or an attribute may hold. */
export function whole(value: unknown): number {
  return Math.min(Math.max(Math.trunc(Number(value)) || 0, 0), MOST_STEPS);
}

const text = (value: string | null) => value ?? undefined;
const number = (value: string | null) => (value ? whole(value) : undefined);

/** For each property that only mirrors its attribute, how it reads that. */
export const MIRRORED = {
  src: text,
  kind: text,
  index: number,
  mode: text,
  algorithm: text,
  from: number,
  to: number,
  show: text,
  layers: text,
  quiz: isOn,
  guarded: isOn,
  dedicated: isOn,
  legible: isOn,
  players: text,
  autoplay: isOn,
  theme: text,
  lang: (value: string | null) => value ?? '',
  playground: text,
};

export function reflect(host: Element, name: string, value: unknown): void {
  if (value === undefined || value === null) host.removeAttribute(name);
  else host.setAttribute(name, `${value}`);
}

/** Gives a class of elements its mirrored properties. */
export function mirror(prototype: Element): void {
  for (const [name, read] of Object.entries(MIRRORED)) {
    Object.defineProperty(prototype, name, {
      get() {
        return read(this.getAttribute(name));
      },
      set(value) {
        if (read === isOn) reflect(this, name, isOn(value) ? '' : null);
        else reflect(this, name, value);
      },
    });
  }
}

/** The messages that tell the core what kind of figure an element is. */
export function figureOf(host: Element): Message[] {
  const [from = 0, to = MOST_STEPS] = ['from', 'to'].map((name) => number(host.getAttribute(name)));
  const is = (name: string) => isOn(host.getAttribute(name));
  const layers = host.getAttribute('layers')?.toLowerCase();
  const figure = { from, to, layers, quiz: is('quiz'), guarded: is('guarded'), legible: is('legible') };
  return [{ figure }, { names: host.getAttribute('players') ?? '' }];
}
