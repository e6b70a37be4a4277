// The code editor. It keeps one program for each puzzle and language in this browser.

import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import { EditorState, Prec } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import { recall, remember } from '../shared/memory.js';
import { redraw } from '../shared/page.js';
import type { Language } from './sandbox.js';

const SYNTAX = { javascript: [javascript(), indentUnit.of('  ')], python: [python(), indentUnit.of('    ')] };
const STARTERS = import.meta.glob<string>('./starters/*', { query: '?raw', import: 'default', eager: true });

export class Editor {
  /** Whether the last change could be stored. */
  isKept = true;
  readonly #view = new EditorView();
  readonly #run: () => void;
  /** Each program that has been open, with its history. */
  readonly #states = new Map<string, EditorState>();
  #key = '';
  #starter = '';

  constructor(run: () => void) {
    this.#run = run;
    // Were this tab to keep its older text, its next keystroke would undo another tab's work.
    addEventListener('storage', ({ key }) => key === this.#key && this.#catchUp());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** The first line that the editor's parser cannot read, if any, or `end` where the program stops too soon. */
  get placeOfError(): number | 'end' | undefined {
    const { state } = this.#view;
    const cursor = syntaxTree(state).cursor();
    while (cursor.next()) {
      if (cursor.type.isError)
        return cursor.from >= this.code.trimEnd().length ? 'end' : state.doc.lineAt(cursor.from).number;
    }
    return undefined;
  }

  /** Whether the starter has taken the place of a program, which `reset` would bring back. */
  get isReset(): boolean {
    return this.code === this.#starter && recall(`${this.#key}:before`, 'localStorage') !== undefined;
  }

  name(label: string): void {
    this.#view.contentDOM.ariaLabel = label;
  }

  open(kind: string, language: Language): void {
    this.#states.set(this.#key, this.#view.state);
    this.#key = `pathplay:judge:${kind}:${language}`;
    this.#starter = STARTERS[`./starters/${kind}.${language}.txt`] ?? '';
    const run = () => {
      this.#run();
      return true;
    };
    const extensions = [
      Prec.highest(keymap.of([{ key: 'Mod-Enter', run }, indentWithTab])),
      // With completion, Enter after a short name would put a keyword in its place.
      minimalSetup,
      lineNumbers(),
      highlightActiveLine(),
      bracketMatching(),
      indentOnInput(),
      EditorView.lineWrapping,
      SYNTAX[language],
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#keep()),
    ];
    const doc = recall(this.#key, 'localStorage') ?? this.#starter;
    this.#view.setState(this.#states.get(this.#key) ?? EditorState.create({ doc, extensions }));
    this.#catchUp();
  }

  /** Swaps the program for the starter, or back again. */
  reset(): void {
    const [key, isStarter] = [`${this.#key}:before`, this.code === this.#starter];
    if (!isStarter) remember(key, this.code, 'localStorage');
    this.#replace((isStarter && recall(key, 'localStorage')) || this.#starter);
    this.#view.focus();
  }

  #catchUp(): void {
    this.#replace(recall(this.#key, 'localStorage') ?? this.code);
  }

  #replace(code: string): void {
    if (code !== this.code) this.#view.dispatch({ changes: { from: 0, to: this.code.length, insert: code } });
  }

  #keep(): void {
    remember(this.#key, this.code, 'localStorage');
    this.isKept = (recall(this.#key, 'localStorage') ?? '') === this.code;
    redraw();
  }
}
