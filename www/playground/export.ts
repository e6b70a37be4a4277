// Things to take away: text, pictures and paper.

import { toSvg } from '../generated/full.js';
import { download } from '../shared/files.js';
import { find, puzzle } from './page.js';

function pictureAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The address of a text's picture in the reader's theme and without its title, or nothing if it holds no board. */
export function thumbnail(text: string, route = false): string | undefined {
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    return pictureAddress(toSvg(text.replace(/^title:.*/, ''), { route, theme }));
  } catch {
    return undefined;
  }
}

function save(content: Blob, extension: string): void {
  download(content, `${puzzle.about?.title || puzzle.about?.kind}.${extension}`);
}

export function saveText(): void {
  save(new Blob([puzzle.text], { type: 'text/plain' }), 'txt');
}

export function saveSvg(route: boolean, animate: boolean): void {
  save(new Blob([puzzle.svg({ route, animate })], { type: 'image/svg+xml' }), 'svg');
}

export async function savePng(route: boolean): Promise<void> {
  const image = Object.assign(new Image(), { src: pictureAddress(puzzle.svg({ route })) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width * 2, height: image.height * 2 });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && save(png, 'png'));
}

/** Makes printing, however it is started, give the board alone. */
export function startPrinting(route: () => boolean): void {
  const sheet = find('#sheet');
  addEventListener('beforeprint', () => {
    const picture = puzzle.svg({ route: route() });
    // An <img> would not have loaded in time.
    if (picture) sheet.replaceChildren(new DOMParser().parseFromString(picture, 'image/svg+xml').documentElement);
  });
  addEventListener('afterprint', () => sheet.replaceChildren());
}
