// The list of results as a picture. It is measured in the real font, so that every name is whole.

import type { Lot } from '../generated/full.js';

const [ROW, MARGIN, GAP, HEADING] = [64, 48, 56, 110];
/** iOS refuses a larger canvas. */
const LONGEST_SIDE = 4096;
const font = (size: number, isBold: boolean) => `${isBold ? 700 : 400} ${size}px system-ui, sans-serif`;

export const resultOf = ({ result, isPrize }: Lot) => (isPrize ? `★ ${result}` : result);

export function picture(title: string, columns: Lot[][]): Promise<Blob> {
  const lots = columns.flat();
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const widest = (texts: string[]) => Math.max(...texts.map((text) => context.measureText(text).width));
  context.font = font(32, true);
  const [names, results] = [widest(lots.map(({ name }) => name)) + GAP, widest(lots.map(resultOf)) + GAP];
  const rows = Math.max(...columns.map(({ length }) => length));
  const [width, height] = [Math.max(columns.length * (names + results) + MARGIN, 560), HEADING + rows * ROW + MARGIN];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  context.scale(scale, scale);
  const fill = (colour: string, ...area: [number, number, number, number]) => {
    context.fillStyle = colour;
    context.fillRect(...area);
  };
  const write = (text: string, x: number, y: number, size: number, isBold: boolean) => {
    Object.assign(context, { fillStyle: '#1c2530', font: font(size, isBold), textBaseline: 'middle' });
    context.fillText(text, x, y);
  };
  fill('#fff', 0, 0, width, height);
  write(title, MARGIN, HEADING / 2 + 8, 44, true);
  const placed = columns.flatMap((some, column) =>
    some.map((lot, row) => ({ lot, x: MARGIN + column * (names + results), y: HEADING + row * ROW })),
  );
  for (const { lot, x, y } of placed) {
    fill(lot.isPrize ? '#fdf3d9' : '#fff', x - 16, y, names + results - 16, ROW);
    fill('#d9dee5', x - 16, y, names + results - 16, 1);
    write(lot.name, x, y + ROW / 2, 32, lot.isPrize);
    write(resultOf(lot), x + names, y + ROW / 2, 32, lot.isPrize);
  }
  return new Promise((resolve) => canvas.toBlob((png) => png && resolve(png)));
}
