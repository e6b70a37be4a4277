// The analysis panel: facts, charts and overlays, kept up with the board while the panel is open.

import { html, nothing } from 'lit/html.js';
import type { Field, Findings, Inquiry } from '../generated/full.js';
import { say } from '../shared/language.js';
import { redraw } from '../shared/page.js';
import { button, panel, panelNamed, problem } from '../shared/parts.js';
import { sliced } from '../shared/slices.js';
import { utter } from '../words/speaker.js';
import { figure } from './charts.js';
import { fields } from './fields.js';
import { puzzle } from './puzzle.js';

export class Analysis {
  /** The study of the open board. While it runs, the findings of the last one stay on show. */
  #inquiry: Inquiry | undefined;
  #busy = false;
  #findings: Findings | undefined;
  #refusal: unknown;
  /** What the user has chosen for one kind of puzzle: the overlay, and the study's options. */
  #chosen: Record<string, string | undefined> = {};

  constructor() {
    puzzle.onBoard(() => this.update());
    puzzle.onMode(() => this.update());
  }

  async update(): Promise<void> {
    if (this.#chosen.kind !== puzzle.about?.kind)
      [this.#chosen, this.#findings] = [{ kind: puzzle.about?.kind }, undefined];
    if (this.#inquiry) puzzle.showOverlay();
    this.#inquiry?.free();
    this.#inquiry = undefined;
    // An overlay would spoil a game, and hide a search.
    if (!panelNamed('analysis').open || ['play', 'search'].includes(puzzle.getAttribute('mode') ?? '')) return;
    const { kind, overlay, ...options } = this.#chosen;
    this.#busy = true;
    redraw();
    try {
      const inquiry = puzzle.study(options);
      this.#inquiry = inquiry;
      const findings =
        inquiry &&
        (await sliced(
          () => inquiry.advance(),
          () => inquiry === this.#inquiry,
        ));
      if (!findings || inquiry !== this.#inquiry) return;
      [this.#findings, this.#refusal] = [findings, undefined];
      // The first overlay shows at once, as the point of opening the panel.
      this.#chosen.overlay ??= findings.overlays[0];
      puzzle.showOverlay(inquiry, this.#chosen.overlay);
    } catch (error) {
      // An edit may have taken away what an option named.
      if ((error as { code?: string }).code === 'option' && Object.keys(options).length) {
        this.#chosen = { kind, overlay };
        return this.update();
      }
      [this.#findings, this.#refusal] = [undefined, error];
    }
    this.#busy = false;
    redraw();
  }

  readonly #choose = (name: string, value: string): void => {
    this.#chosen[name] = value;
    if (name === 'overlay') puzzle.showOverlay(this.#inquiry, value);
    else this.update();
    redraw();
  };

  #results({ facts, charts, overlays, form, remedy }: Findings) {
    const overlay: Field = {
      name: 'overlay',
      value: this.#chosen.overlay ?? '',
      control: { choice: ['none', ...overlays] },
    };
    const apply = () => this.#inquiry && !this.#busy && puzzle.applyRemedy(this.#inquiry);
    return html`<div class="fields">${fields(overlays.length ? [overlay, ...form] : form, this.#choose)}</div>
      <div class="findings" aria-busy=${this.#busy || nothing}>
        <dl>${facts.map(([name, value]) => html`<div><dt>${utter(say, name)}</dt><dd>${utter(say, value)}</dd></div>`)}</dl>
        ${remedy ? button(remedy, apply) : nothing}
        ${charts.map(figure)}
      </div>`;
  }

  template() {
    return panel('analysis', [problem(this.#refusal), this.#findings && this.#results(this.#findings)], () =>
      this.update(),
    );
  }
}
