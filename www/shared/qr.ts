// A link as a QR code.

import { html } from 'lit/html.js';
import { encode } from 'uqr';

/** A longer link makes a code too fine to read across a room. */
export const LONGEST_QR = 1200;

export function qrCode(link: string, label: string) {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg role="img" aria-label=${label} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d=${squares.join('')}></path></svg>`;
}
