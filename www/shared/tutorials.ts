// The way to each puzzle's tutorial.

import { html } from 'lit/html.js';
import { say } from './language.js';

export function tutorialOf(kind: string): string {
  return kind === 'ice' ? 'tutorial.html' : `tutorial-${kind}.html`;
}

export function tutorialLink(kind: string) {
  return html`<a href=${tutorialOf(kind)}>${say(`${kind}.tutorial`)}</a>`;
}
