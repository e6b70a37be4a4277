// An analysis's charts: bars, and heat maps.

import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, svg } from 'lit/html.js';
import type { Chart } from '../generated/full.js';
import { say } from '../shared/language.js';
import { utter } from '../words/speaker.js';

const WIDTH = 280;

function label(x: number, y: number, text: unknown, anchor = 'middle') {
  return svg`<text x=${x} y=${y} text-anchor=${anchor}>${text}</text>`;
}

function box([x, y, width, height]: number[], name: unknown, chance: number, opacity = 1) {
  return svg`<rect x=${x} y=${y} width=${width} height=${height} fill-opacity=${opacity}>
    <title>${name}: ${say('percent', chance * 100)}</title></rect>`;
}

function bars({ labels, values }: Chart, most: number): [height: number, ...unknown[]] {
  const width = WIDTH / values.length;
  const shapes = values.map((value, bar) => {
    const height = (value / most) * 88;
    return box([bar * width, 104 - height, width * 0.85, height], labels[bar], value);
  });
  const under = (share: number, anchor: string) =>
    label(share * WIDTH, 118, labels[Math.round(share * (labels.length - 1))], anchor);
  const top = label(WIDTH, 10, say('analysis.peak', say('percent', most * 100)), 'end');
  return [122, shapes, top, under(0, 'start'), under(0.5, 'middle'), under(1, 'end')];
}

function heatMap({ labels, values }: Chart, most: number): [height: number, ...unknown[]] {
  const [count, margin] = [labels.length, 18];
  const [width, height] = [(WIDTH - margin) / count, Math.min((WIDTH - margin) / count, 28)];
  const cells = values.map((value, position) => {
    const [row, column] = [Math.floor(position / count), position % count];
    const [x, y] = [margin + column * width, margin + row * height];
    return [
      box(
        [x, y, width * 0.95, height * 0.95],
        `${labels[row]} → ${labels[column]}`,
        value,
        0.03 + (0.55 * value) / most,
      ),
      count > 12 ? nothing : label(x + width / 2, y + height / 2 + 3, Math.round(value * 100)),
    ];
  });
  const axes = labels.map((name, line) =>
    line % Math.ceil(count / 12)
      ? nothing
      : [label(margin + (line + 0.5) * width, 12, name), label(8, margin + (line + 0.5) * height + 3, name)],
  );
  return [margin + count * height, cells, axes];
}

/** Marks one box of a chart, and writes its value under the chart. */
function pick(chart: Element, box: Element | undefined): void {
  if (box?.localName !== 'rect') return;
  chart.querySelector('.picked')?.classList.remove('picked');
  box.classList.add('picked');
  chart.nextElementSibling?.replaceChildren(box.textContent?.trim() ?? '');
}

/** Picks the box that is nearest, since a bar may be too low to touch. */
function touched({ currentTarget, x, y }: PointerEvent): void {
  const chart = currentTarget as Element;
  const distances = [...chart.querySelectorAll('rect')].map((box) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return { box, distance: 1000 * Math.max(left - x, x - right, 0) + Math.max(top - y, y - bottom, 0) };
  });
  pick(chart, distances.reduce((one, two) => (two.distance < one.distance ? two : one)).box);
}

function pressed(event: KeyboardEvent, columns: number): void {
  const chart = event.currentTarget as Element;
  const boxes = [...chart.querySelectorAll('rect')];
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!move) return;
  event.preventDefault();
  const picked = boxes.findIndex((box) => box.matches('.picked'));
  pick(chart, boxes[picked < 0 ? 0 : picked + move]);
}

export function figure(chart: Chart) {
  const draw = chart.values.length > chart.labels.length ? heatMap : bars;
  const [height, ...shapes] = draw(chart, Math.max(...chart.values));
  const title = utter(say, chart.title);
  // Keyed, so that a picked value never outlives its chart.
  return keyed(
    chart,
    html`<figure>
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${title} tabindex="0" @pointerdown=${touched}
      @pointermove=${touched} @keydown=${(event: KeyboardEvent) => pressed(event, chart.labels.length)}>${shapes}</svg>
    <output></output>
  </figure>`,
  );
}
