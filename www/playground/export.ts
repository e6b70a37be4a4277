// Things to take away: text, pictures and paper.

import type { SvgOptions } from '../generated/full.js';
import { download } from '../shared/files.js';
import { pictureAddress } from '../shared/pictures.js';
import { inWorker } from './encoding.js';
import { LARGE, puzzle } from './puzzle.js';

export function saveText({ name, text }: { name: string; text: string }): void {
  download(new Blob([text], { type: 'text/plain' }), `${name}.txt`);
}

async function svgOf(picture: SvgOptions): Promise<string> {
  const isLarge = (puzzle.forms?.size ?? 0) > LARGE;
  const made =
    isLarge && (await new Promise<string | undefined>((done) => inWorker({ text: () => puzzle.text, picture }, done)));
  return made || puzzle.svg(picture);
}

export async function saveSvg(name: string, options: SvgOptions): Promise<void> {
  download(new Blob([await svgOf(options)], { type: 'image/svg+xml' }), `${name}.svg`);
}

export async function savePng(name: string, options: SvgOptions): Promise<void> {
  const image = Object.assign(new Image(), { src: pictureAddress(await svgOf(options)) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width * 2, height: image.height * 2 });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(png, `${name}.png`));
}
