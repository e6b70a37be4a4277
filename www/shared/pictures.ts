// Small pictures of boards, in the reader's theme.

import { type SvgOptions, smallPicture } from '../generated/full.js';

/** A longer code holds a board that would take too long to read. */
const LONGEST_CODE = 5000;

export function pictureAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The address of the picture of a code's board, or of its set's first. A large or a damaged one has none. */
export function thumbnail(code: string, options?: SvgOptions): string | undefined {
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    const svg = code.length < LONGEST_CODE ? smallPicture(code, { ...options, theme }) : undefined;
    return svg && pictureAddress(svg);
  } catch {
    return undefined;
  }
}
