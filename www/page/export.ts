// Things to take away: text, pictures and paper.

import { make } from '../element/dom.js';
import { find, puzzle } from './puzzle.js';

export function theme(): string {
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

export function pictureAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function download(content: Blob, extension: string): void {
  const href = URL.createObjectURL(content);
  make('a', { href, download: `${puzzle.state?.title || puzzle.state?.kind}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function picture(route: boolean, animate = false): string {
  return puzzle.ask((stage) => stage.svg(['route', `${route}`, 'animate', `${animate}`])) ?? '';
}

export function saveText(): void {
  download(new Blob([puzzle.text], { type: 'text/plain' }), 'txt');
}

export function saveSvg(route: boolean, animate: boolean): void {
  download(new Blob([picture(route, animate)], { type: 'image/svg+xml' }), 'svg');
}

export async function savePng(route: boolean): Promise<void> {
  const image = make('img', { src: pictureAddress(picture(route)) });
  await image.decode();
  const canvas = make('canvas', { width: image.width * 2, height: image.height * 2 });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(png, 'png'));
}

/** Makes printing, however it is started, give the board alone. */
export function startPrinting(route: () => boolean): void {
  const sheet = find('#sheet');
  addEventListener('beforeprint', () => {
    // An <img> would not have loaded in time.
    if (puzzle.state)
      sheet.replaceChildren(new DOMParser().parseFromString(picture(route()), 'image/svg+xml').documentElement);
  });
  addEventListener('afterprint', () => sheet.replaceChildren());
}
