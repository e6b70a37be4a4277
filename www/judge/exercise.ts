// An exercise in words, with an example.

import { html } from 'lit/html.js';
import { solve } from '../generated/full.js';
import { say, words } from '../shared/language.js';
import { tutorialLink } from '../shared/tutorials.js';

const EXAMPLES: Record<string, string> = {
  ice: '3 5\nA I I I W\nI H I I I\nE I I B I\n',
  legs: '7 5\nA  B  C\n|--|  |\n|  |--|\n|  |--|\n1  2  3\n',
  snakes: '2 1\n4 56\n30 95\n60 27\n',
};

export function listing(name: string, text: string) {
  return html`<figure><figcaption>${say(name)}</figcaption><pre tabindex="0">${text}</pre></figure>`;
}

export function exercise(kind: string) {
  const input = EXAMPLES[kind] ?? '';
  const solution = solve(input, { kind });
  const output = 'pairs' in solution ? solution.pairs.map((pair) => pair.join('')).join('\n') : `${solution.steps}`;
  return html`<h2>${say(`judge.${kind}.title`)}</h2>
    <p>${say(`judge.${kind}.story`)}</p>
    <h3>${say('judge.input')}</h3>
    <p>${say(`judge.${kind}.input`)}</p>
    <h3>${say('judge.output')}</h3>
    <p>${say(`judge.${kind}.output`)}</p>
    <h3>${say('judge.example')}</h3>
    <div class="example">
      <div>${listing('judge.input', input)}${listing('judge.output', output)}</div>
      <path-puzzle show="board" kind=${kind} .text=${input} .words=${words}></path-puzzle>
    </div>
    <p>${tutorialLink(kind)}</p>
    <p class="muted">${say('judge.elsewhere')} <a href="docs/judge.html"><code>pathplay judge ${kind}</code></a></p>`;
}
