// Keeps the frames coming, for as long as the board is being solved or something moves on screen.

import type { Stage } from '../generated/embed.js';

export interface Subject {
  /** Calls the stage, if there is one. */
  ask<T>(question: (stage: Stage) => T): T | undefined;
  /** Shows the words and buttons of the stage's present state. */
  refresh(): void;
}

/** Milliseconds of a frame that go to solving. */
const BUDGET = 6;

export class Frames {
  readonly #subject: Subject;
  #visible = false;
  #request = 0;
  /** The time of the last frame, while frames follow each other. */
  #last = 0;
  /** What the last frame found. The words change only when this does. */
  #progress = { moving: false, beats: 0 };

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Nothing plays off screen. */
  set visible(visible: boolean) {
    this.#visible = visible;
    if (visible && this.#progress.moving) this.request();
  }

  request(): void {
    this.#request ||= requestAnimationFrame((now) => {
      // After a pause, in a hidden tab say, time goes on from where it stopped.
      const seconds = this.#last ? Math.min((now - this.#last) / 1000, 0.1) : 0;
      [this.#request, this.#last] = [0, now];
      this.paint(seconds);
    });
  }

  paint(seconds = 0): void {
    const deadline = performance.now() + BUDGET;
    const before = this.#progress;
    const progress = this.#subject.ask((stage) => {
      const worked = !stage.isReady();
      while (!stage.advance() && performance.now() < deadline);
      const solving = !stage.isReady();
      return { worked, solving, moving: stage.frame(seconds), beats: stage.beats() };
    });
    if (!progress) return;
    const { worked, solving, moving, beats } = progress;
    this.#progress = progress;
    if (solving || (moving && this.#visible)) this.request();
    else this.#last = 0;
    if (worked || beats !== before.beats || moving !== before.moving) this.#subject.refresh();
  }
}
