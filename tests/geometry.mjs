// Where things are on the screen, so that tests and benchmarks can use a real pointer.

import { api } from './support.mjs';

/** A function from board units to pixels, for a board that is not zoomed and fills `box`. */
export function mapper(text, box) {
  const picture = api.toSvg(text.replace(/^title: .*/, ''));
  const [pixels, ...view] = /width="(\d+)".*?viewBox="(\S+) (\S+) (\S+) (\S+)"/.exec(picture).slice(1).map(Number);
  // A picture has 200 steps to the unit, and a margin of 8 pixels.
  const [x, y, width, height] = view.map((length) => length / 200);
  const margins = (16 * width) / pixels;
  const scale = Math.min(box.width / (width - margins), box.height / (height - margins), 120);
  return (across, down) => [
    box.x + box.width / 2 + (across - x - width / 2) * scale,
    box.y + box.height / 2 + (down - y - height / 2) * scale,
  ];
}
