// Things to take away: text, pictures and paper.

import { type SvgOptions, toSvg } from '../generated/full.js';
import { download } from '../shared/files.js';
import { find } from '../shared/page.js';
import { puzzle } from './puzzle.js';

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

export function saveText(name: string): void {
  download(new Blob([puzzle.text], { type: 'text/plain' }), `${name}.txt`);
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

/** Makes printing, however it is started, give the board alone, or with the table of an open dialog. */
export function startPrinting(options: () => SvgOptions): void {
  const sheet = find('#sheet');
  addEventListener('beforeprint', () => {
    const picture = puzzle.svg(options());
    // An <img> would not have loaded in time.
    if (picture) sheet.replaceChildren(new DOMParser().parseFromString(picture, 'image/svg+xml').documentElement);
    sheet.append(document.querySelector('dialog[open] .printed')?.cloneNode(true) ?? '');
  });
  addEventListener('afterprint', () => sheet.replaceChildren());
}
