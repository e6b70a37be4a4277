// Describes <path-puzzle> to editors and type checkers: a custom elements manifest, and types for JSX.

import { writeFileSync } from 'node:fs';
import { ATTRIBUTES, EVENTS, METHODS, PARTS, READ_ONLY_PROPERTIES, WRITABLE_PROPERTIES } from './element-face.mjs';

function manifest() {
  const typed = ([name, text, description]) => ({ name, description, type: { text } });
  const field = (entry) => ({ kind: 'field', ...typed(entry) });
  const method = ([name, text, description]) => ({ kind: 'method', name, description, return: { type: { text } } });
  const element = {
    kind: 'class',
    name: 'PathPuzzle',
    description: 'A path puzzle to watch, edit, play or search. The text inside it is its board.',
    customElement: true,
    tagName: 'path-puzzle',
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: ATTRIBUTES.map((entry) => ({ ...typed(entry), fieldName: entry[0] })),
    members: [
      ...ATTRIBUTES.map((entry) => ({ ...field(entry), attribute: entry[0] })),
      ...WRITABLE_PROPERTIES.map(field),
      ...READ_ONLY_PROPERTIES.map((entry) => ({ ...field(entry), readonly: true })),
      ...METHODS.map(method),
    ],
    events: EVENTS.map(typed),
    cssParts: PARTS.map(([name, description]) => ({ name, description })),
  };
  const path = 'dist/element.js';
  const declaration = { name: element.name, module: path };
  const exports = [
    { kind: 'js', name: element.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations: [element], exports }] };
}

/** What JSX may write beyond a property's own type, since an attribute is text. */
const AS_TEXT = { number: ` | \`\${number}\``, boolean: " | '' | 'true' | 'false'" };

function props() {
  const lines = [
    ...ATTRIBUTES.map(([name, type, description]) => [name, `${type}${AS_TEXT[type] ?? ''} | null`, description]),
    ...WRITABLE_PROPERTIES,
    ...EVENTS.map(([name, type, description]) => [`'on${name}'`, `((event: ${type}) => void)`, description]),
    ['class', 'string', 'The classes. React 18 passes no `className` to a custom element.'],
  ].map(([name, type, description]) => `  /** ${description} */\n  ${name}?: ${type} | undefined;\n`);
  return `export interface PathPuzzleProps {\n${lines.join('')}}\n`;
}

/** Each framework has a file of its own, so that nobody needs the types of one that they do not use. */
const FRAMEWORKS = {
  react: "import('react').DetailedHTMLProps<import('react').HTMLAttributes<PathPuzzle>, PathPuzzle>",
  preact: "import('preact').HTMLAttributes<PathPuzzle>",
};

function jsxTypes(framework, usual) {
  return `import type {} from '${framework}';
import type { PathPuzzle } from './element.js';

export * from './element.js';

${props()}
declare module '${framework}' {
  namespace JSX {
    interface IntrinsicElements {
      'path-puzzle': PathPuzzleProps & Omit<${usual}, keyof PathPuzzleProps>;
    }
  }
}
`;
}

export function writeDescriptions() {
  writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest(), null, 2)}\n`);
  for (const [name, usual] of Object.entries(FRAMEWORKS)) writeFileSync(`dist/${name}.d.ts`, jsxTypes(name, usual));
}
