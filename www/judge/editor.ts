// The code editor. It keeps one program for each puzzle and language in this browser.

import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { indentUnit, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import { EditorState, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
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

  /** The first line that the editor's parser cannot read, if any. */
  get lineOfError(): number | undefined {
    const { state } = this.#view;
    const cursor = syntaxTree(state).cursor();
    while (cursor.next()) if (cursor.type.isError) return state.doc.lineAt(cursor.from).number;
    return undefined;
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
      basicSetup,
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

  /** Brings back the starter, as an edit that can be undone. */
  reset(): void {
    this.#replace(this.#starter);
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
    const isKept = (recall(this.#key, 'localStorage') ?? '') === this.code;
    if (isKept !== this.isKept) redraw();
    this.isKept = isKept;
  }
}
