// The analysis panel: facts, charts and overlays, kept up with the board while the panel is open.

import { assign, make, makeSvg } from '../element/dom.js';
import type { Chart, Findings } from '../generated/types.js';
import { utter } from '../words/speaker.js';
import { showFields } from './fields.js';
import { attempt, button, find, puzzle, say, sentence, sliced } from './puzzle.js';

const WIDTH = 280;

function label(x: number, y: number, text: string, anchor = 'middle'): SVGElement {
  return makeSvg('text', { x, y, 'text-anchor': anchor }, text);
}

function tip(name: string, chance: number): SVGElement {
  return makeSvg('title', {}, `${name}: ${say('percent', chance * 100)}`);
}

function bars({ labels, values }: Chart, most: number): [height: number, ...SVGElement[]] {
  const width = WIDTH / values.length;
  const shapes = values.map((value, bar) => {
    const height = (value / most) * 88;
    return makeSvg(
      'rect',
      { x: bar * width, y: 104 - height, width: width * 0.85, height },
      tip(labels[bar] ?? '', value),
    );
  });
  const under = (share: number, anchor: string) =>
    label(share * WIDTH, 118, labels[Math.round(share * (labels.length - 1))] ?? '', anchor);
  const top = label(WIDTH, 10, say('analysis.peak', say('percent', most * 100)), 'end');
  return [122, ...shapes, top, under(0, 'start'), under(0.5, 'middle'), under(1, 'end')];
}

function heatMap({ labels, values }: Chart, most: number): [height: number, ...SVGElement[]] {
  const [count, margin] = [labels.length, 18];
  const [width, height] = [(WIDTH - margin) / count, Math.min((WIDTH - margin) / count, 28)];
  const cells = values.flatMap((value, position) => {
    const [row, column] = [Math.floor(position / count), position % count];
    const [x, y] = [margin + column * width, margin + row * height];
    const area = { x, y, width: width * 0.95, height: height * 0.95, 'fill-opacity': 0.03 + (0.55 * value) / most };
    const cell = makeSvg('rect', area, tip(`${labels[row]} → ${labels[column]}`, value));
    return count > 12 ? [cell] : [cell, label(x + width / 2, y + height / 2 + 3, `${Math.round(value * 100)}`)];
  });
  const axes = labels.flatMap((name, line) =>
    line % Math.ceil(count / 12)
      ? []
      : [label(margin + (line + 0.5) * width, 12, name), label(8, margin + (line + 0.5) * height + 3, name)],
  );
  return [margin + count * height, ...cells, ...axes];
}

function figure(chart: Chart): HTMLElement {
  const draw = chart.values.length > chart.labels.length ? heatMap : bars;
  const [height, ...shapes] = draw(chart, Math.max(...chart.values));
  const title = utter(say, chart.title);
  const picture = makeSvg('svg', { viewBox: `0 0 ${WIDTH} ${height}`, role: 'img', 'aria-label': title }, ...shapes);
  return make('figure', {}, make('figcaption', {}, title), picture);
}

/** Returns the function that brings the panel up to date. */
export function startAnalysis(): () => void {
  const panel = find<HTMLDetailsElement>('#analysis');
  const [fields, problem, results] = [find('.fields', panel), find('.problem', panel), find('.findings', panel)];
  let chosen: Record<string, string> = {};
  let kind: string | undefined;
  let latest = 0;

  const showOverlay = () => {
    puzzle.ask((stage) => stage.setOverlay(chosen.overlay ?? ''));
    puzzle.holder.frames.request();
  };

  const show = ({ facts, charts, overlays, form, commands }: Findings) => {
    // The first overlay shows at once, as the point of opening the panel.
    chosen.overlay ||= overlays[0] ?? '';
    const overlay = {
      name: 'overlay',
      value: chosen.overlay,
      choices: ['none', ...overlays],
      range: null,
      list: false,
    };
    showFields(fields, overlays.length ? [overlay, ...form] : form, (name, value) => {
      chosen[name] = value;
      if (name === 'overlay') showOverlay();
      else update();
    });
    const rows = facts.map(([name, value]) =>
      make('div', {}, make('dt', {}, utter(say, name)), make('dd', {}, utter(say, value))),
    );
    const buttons = commands.map((command) =>
      button(say(command), () => attempt(problem, () => puzzle.act((stage) => stage.set(command, '')))),
    );
    results.replaceChildren(make('dl', {}, ...rows), ...buttons, ...charts.map(figure));
    showOverlay();
  };

  const update = async (): Promise<void> => {
    const turn = ++latest;
    if (kind !== puzzle.state?.kind) [kind, chosen] = [puzzle.state?.kind, {}];
    if (puzzle.ask((stage) => stage.endStudy())) puzzle.holder.frames.request();
    // An overlay would spoil a game, and hide a search.
    if (!panel.open || !puzzle.state || ['play', 'search'].includes(puzzle.getAttribute('mode') ?? '')) return;
    const { overlay = '', ...options } = chosen;
    assign(results, { 'aria-busy': 'true' });
    try {
      puzzle.ask((stage) => stage.study(Object.entries(options).flat()));
      const findings = await sliced(
        () => puzzle.ask((stage) => stage.findings()),
        () => turn === latest && Boolean(puzzle.state),
      );
      if (!findings) return;
      problem.textContent = '';
      show(findings);
    } catch (error) {
      // An edit may have taken away what an option named.
      if ((error as { code?: string }).code === 'option' && Object.keys(options).length) {
        chosen = { overlay };
        return update();
      }
      problem.textContent = sentence(error);
      results.replaceChildren();
    }
    assign(results, { 'aria-busy': null });
    puzzle.holder.frames.request();
  };
  panel.ontoggle = update;
  puzzle.onBoard(update);
  return update;
}
