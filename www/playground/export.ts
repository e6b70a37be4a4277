// Things to take away: text, pictures and paper.

import { decode, type SvgOptions, toSvg, unpackSet } from '../generated/full.js';
import { download } from '../shared/files.js';
import { puzzle } from './puzzle.js';

const LONGEST_SET = 5000;
const LONGEST_CODE = 600;
const LONGEST_TEXT = 40_000;

function pictureAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The address of a text's picture in the reader's theme and without its title, or nothing if it holds no board. */
export function thumbnail(text: string, options?: SvgOptions): string | undefined {
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    return pictureAddress(toSvg(text.replace(/^title:.*/, ''), { ...options, theme }));
  } catch {
    return undefined;
  }
}

/** The thumbnail of a code's board, or of its set's first. A board too large to draw in a moment has none. */
export function smallPicture(code: string, options: SvgOptions): string | undefined {
  try {
    const first = (code.length < LONGEST_SET && unpackSet(code)?.entries[0]?.code) || code;
    const text = first.length < LONGEST_CODE ? decode(first) : '';
    return text.length < LONGEST_TEXT ? thumbnail(text, options) : undefined;
  } catch {
    return undefined;
  }
}

export function saveText({ name, text }: { name: string; text: string }): void {
  download(new Blob([text], { type: 'text/plain' }), `${name}.txt`);
}

export function saveSvg(name: string, options: SvgOptions): void {
  download(new Blob([puzzle.svg(options)], { type: 'image/svg+xml' }), `${name}.svg`);
}

export async function savePng(name: string, options: SvgOptions): Promise<void> {
  const image = Object.assign(new Image(), { src: pictureAddress(puzzle.svg(options)) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width * 2, height: image.height * 2 });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(png, `${name}.png`));
}
