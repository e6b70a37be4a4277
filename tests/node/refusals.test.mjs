// The English of every error and note, with its code and place, against those on record.

import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { assertPinned, brief, json } from '../pins.mjs';
import { api, COURSE, LADDER, PROGRAM, ROOM } from '../support.mjs';

const SEVERAL = '2\n0\n0\n1\n2 100\n0';
const bars = (lines, rows) => `${'| '.repeat(lines - 1)}|\n`.repeat(rows);

const ANY_KIND = [
  ...[
    '',
    ' \n\t',
    '```\n```',
    'Dear reader',
    '?!',
    '\ufeff\ufeff%',
    'A\0B',
    'Caf\ufffd\n1 2\nA B',
    'maze = [[1,1],[1,1]]',
  ],
  ...['title: a\ntitle: b\nAB', 'Frozen lake\nSecond title\nAB', 'titel Frozen lake\nAB', 'title: a\u0007b\nAB'],
  ...['```text\n1 3\nA Q B\n```', 'Input: maze = [[0,2]]', '🎉🎉 party\n1 3\nA 🎉 B', '2 1\r\rA\r\u001b'],
  `title: ${'é'.repeat(201)}\nAB`,
  ' '.repeat(2 ** 26 + 1),
  SEVERAL,
];

const ICE = [
  ...['A I I', 'I I B', 'I I I', 'AIA\nIIB', 'AIB\nIIB', 'AII\nIB', '  AII\n  IéB', 'AI\u200bI\nIIB', 'I Q I\nA I B'],
  ...['2 3\nA I I\nI B', '3 2\nA I I\nI I B', '3 3\r\nA I I\r\nI I B', '1 3\nA I I\nI I B', '2 2 A I B', '2 2\nAB'],
  ...['0 3\nA I B', '4097 2\nA B', '2 4097\nA B', 'count: moves', 'count: moves\n2 2', '2 1\nA\nI B'],
  ...['cuont: moves\nAIB', 'count: steps\nAIB', 'count moves\nAIB', 'count: moves\ncount: cells\nAIB'],
  ...['exit: water\nAIB', 'start: water\nAIB', 'averyveryverylongsettingname: 1\nAIB', 'count: moves\n??\nAIB'],
  ...['S..\n.x.\n..F', 'S.S\n..F', 'R..\n.x.\n..G', '["R..", "..G"', '[[0,0],[0,1]]', 'maze = [[0,2],[0,0]]'],
  ...['maze = [[0,0]]', 'ball = [0,0], hole = [0,1]', 'maze = [[0,0]], maze = [[0,0]]'],
  ...['[0,1]', '[0,2]', '[0]', '[1,1]', '[a,b]'].map(
    (at) => `maze = [[0,1],[0,0]], start = ${at}, destination = [1,1]`,
  ),
  `AB${'I'.repeat(4095)}`,
  `A\nB\n${'I\n'.repeat(4095)}`,
];

const LEGS = [
  ...['A B C\n|--|--|\n1 2 3', 'A B C\n|--|  |\n|--|--|\n1 2 3', 'A B C\n|  |  |\n|- |  |\n1 2 3', 'A B\n|xx|\n1 2'],
  ...['A B C\n|  |  |\n|  |\n1 2 3', 'A B\n|  |\n|\n1 2', 'A B\n|  |\n|  |  |\n1 2', 'A B\n|  |\n|  |--\n1 2'],
  ...['A B\n|  |  |\n1 2 3', 'A\n|  |\n1 2', 'A B\n|--|', '|--|\n1 2', 'A B\n|--|\nwords\n|--|\n1 2', 'A B\n||\n1 2'],
  ...['3 7\nA  B  C\n|  |  |\n1  2  3', '9 3\nA  B  C\n|  |  |\n1  2  3', '7 4\nA  B  C\n|  |  |\n| | |\n1  2  3'],
  ...['top: a, b\n|--|', 'bottom: a, b\n|--|', 'top: a\nbottom: 1, 2\n|--|', 'top: a, b\nbottom: 1, 2', 'tpo: a\n|'],
  ...['Jos\ufffd, Bo', '"Ana, Bo', 'a,, b', '"a" b, c', 'a\u0007, b'].map((top) => `top: ${top}\nbottom: 1, 2\n|--|`),
  ...['top: a, b\nbottom: 1, 2\n7 3\n|--|\nx y', '3 4\n1 2 3 1', '3 4\n1 2 1', '3 2\n1 2 1 2', '3 1\n1 2 1'],
  ...['0 3\n1 1 1', '1001 3\n1 2 3', '3 10001\n1 2 1'],
  `top: ${'é'.repeat(201)}\nbottom: b\n|`,
  `top: ${'a, '.repeat(1001)}\nbottom: b\n|`,
  bars(1001, 2),
  bars(3, 10_001),
  bars(3, 10_010),
];

const SNAKES = [
  ...['squares: 30\nladders: 2->31', 'snakes: 5->0', 'ladders: 2->21, 2->22', 'ladders: 21->2', 'snakes: 2->21'],
  ...['chain: yes\nladders: 2->21\nsnakes: 21->2', 'squares: 4\nfinish: bounce', 'finish: never', 'chain: maybe'],
  ...['squares: 0', 'squares: 2..9', 'squares: many', 'squares: 1.5', 'squares: 1000001', 'squares: 0..1000000'],
  ...[
    'die: 0',
    'die: 101',
    'squares: 100\nstart: 101',
    'die: 4\ndie: 5',
    'die 4\nsquares: 9',
    'sqaures: 30\nladders: 2->21',
  ],
  ...['ladders: 1,000->2,000', 'ladders: 2->21.5', 'ladders: 2->21, 4', 'ladders: 2->x', 'ladders: 2->9 and so on'],
  ...[
    'ladders = {2: 21',
    'size = 30\nmoves[2] = 21',
    'moves[x] = 21',
    'moves[1] = 5\nmoves[2] = x',
    '// nothing',
    'cell = 0',
  ],
  ...['[[-1,-1,-1],[-1,-1],[-1,-1,-1]]', '[[-1,-1,-1],[-1,-1,-1]]', '[[-1,-1,-1],[-1,x,-1],[-1,-1,-1]]'],
  ...['[[-1,-1],[-1,-1]] and more', '[[-1,-1],[-1,9]]', '2 1\n2 21\n4 7', '2 0\n2 21', '1 0\n2 21\n4 7'],
  ...['0\n0\n0', '10001\n0\n0', '1\n1 2 21\n0', '1\n0\nx', 'squares: 1000000\n11\n0\n0'],
  `ladders: ${'2-3 '.repeat(2_000_001)}`,
];

const ASSUMING = [
  ...['S.0\n#.F', 'count: moves\nS.F', '["R.D", "..G"]', 'maze = [[0,0]], start = [0,0], destination = [0,1]'],
  ...['maze = [[0,0]], ball = [0,0], hole = [0,1]', '|--|', '3 3\n1 2 1', 'ladders: 2->21', 'x = {1:38, 16:6}'],
  ...['board = [[-1,-1,-1],[-1,9,-1],[-1,-1,2]]', 'cell = 30;\nmoves[2] = 21;', 'moves[2] = 21;'],
];

/** Only a six gets past each run of five snakes. */
const snakeHeads = Array.from({ length: 2400 }, (_, square) => square + 2).filter((square) => square % 6 !== 1);
const ENDLESS = `squares: 2407\nsnakes: ${snakeHeads.map((square) => `${square}->1`).join(', ')}`;

const generating = (base, ...changes) => changes.map((change) => ['generate', { seed: 1, ...base, ...change }]);

const CALLS = [
  ...['ice', 'legs', 'snakes'].flatMap((kind) =>
    [ROOM, LADDER, COURSE, 'Words'].map((text) => ['solve', text, { kind }]),
  ),
  ...[{ kind: 'maze' }, { kind: 'ICE' }, { kind: 3 }, { kind: undefined }, { cuont: 'moves' }, { count: 'steps' }]
    .concat({ count: 'Moves' }, { index: 1 }, { index: -1 }, { index: 0.5 }, { index: '0' }, { index: 'first' })
    .concat({ count: null }, { count: ['moves'] }, { count: {} }, 'ice', null, 7)
    .map((options) => ['solve', ROOM, options]),
  ...[5, null, undefined, ['AB']].map((text) => ['solve', text]),
  ['solve', COURSE, { count: 'moves' }],
  ['solve', LADDER, { count: 'moves' }],
  ['solve', 'S.F', { count: 'moves' }],
  ['solve', SEVERAL, { index: 2 }],
  ['check', ROOM, 5],
  ['check', ROOM, 'R', { count: 'moves' }],
  ['check', 'A I I', 'R'],
  ['analyze', 'A I I'],
  ['analyze', ROOM, { players: 2 }],
  ['analyze', 'squares: 10001'],
  ['analyze', ENDLESS],
  ...[{ players: 0 }, { players: 1.5 }, { players: 1000 }, { jump: 3 }, { jump: 'x' }, { jupm: 2 }].map((options) => [
    'analyze',
    COURSE,
    options,
  ]),
  ['encode', SEVERAL],
  ['encode', ROOM, { route: true }],
  ...['', '1ANY8gtnpO', '1ANY8gtnpOb', '1ANY8-gtnpOa', '3anythingeFp5', 7].map((code) => ['decode', code]),
  ...[{ theme: 'red' }, { route: 'yes' }, { animate: 1 }, { colour: 'red' }].map((style) => ['toSvg', ROOM, style]),
  ['generate'],
  ...generating({}, { width: 5 }, { kind: 'maze' }),
  ...generating({ kind: 'ice' }, { seed: -1 }, { seed: 1.5 }, { seed: '' }, { seed: 'abc' }, { top: ['a'] }),
  ...generating({ kind: 'ice' }, { width: 0 }, { width: 513 }, { height: 'tall' }, { moves: 0 }, { unique: 'yes' }),
  ...generating({ kind: 'ice' }, { holes: 1_000_001 }, { width: 2, height: 2, holes: 3 }, { trap_free: true }),
  ...generating({ kind: 'ice', width: 4, height: 4 }, { moves: 14 }, { moves: 8, trapFree: true, unique: true }),
  ...generating({ kind: 'legs' }, {}, { top: [] }, { top: 'a, b' }, { top: [''] }, { top: [null] }, { top: [['a']] }),
  ...generating({ kind: 'legs' }, { top: ['é'.repeat(201)] }, { top: ['\ufffd'] }, { top: Array(1001).fill('a') }),
  ...generating({ kind: 'legs', top: ['a', 'b'] }, { bottom: ['c'] }, { bottom: [1, 2, 3], blank: '-' }, { blank: '' }),
  ...generating({ kind: 'legs', top: ['a', 'b'] }, { pairing: 'rigged' }, { fewest: 2 }, { width: 3 }, { ends: 1 }),
  ...generating(
    { kind: 'legs', top: ['a', 'b'] },
    { ends: [0, 0] },
    { ends: [0] },
    { ends: [-1, 0] },
    { ends: [1001] },
  ),
  ...generating({ kind: 'snakes' }, { squares: 1 }, { squares: 10_001 }, { ladders: 1001 }, { snakes: -1 }),
  ...generating({ kind: 'snakes' }, { expected: 0 }, { expected: 'long' }, { expected: 2e9 }, { moves: 3 }),
  ...generating({ kind: 'snakes' }, { squares: 10, ladders: 9 }, { ladders: 0, snakes: 0, expected: 5 }),
  ...[{ width: 63 }, { height: 0 }, { walls: -1 }, { seconds: 0 }, { seconds: 3601 }, { seconds: 'soon' }, { moves: 3 }]
    .concat({ width: 2, height: 2, walls: 3 }, { kind: 'legs' })
    .map((order) => ['hardest', order]),
];

const COMMANDS = [
  ['solve', '1 3\nA Q B'],
  ['solve', 'A I I'],
  ['solve', 'S.F'],
  ['solve --count moves --json', 'S.F'],
  ['solve', SEVERAL],
  ['solve --index 1', SEVERAL],
  ['solve --index 2', SEVERAL],
  ['solve --index first', ROOM],
  ['solve --kind maze', ROOM],
  ['solve --kind legs', ROOM],
  ['solve --count steps', ROOM],
  ['solve --count moves', COURSE],
  ['solve no-such-file'],
  ['check R', SEVERAL],
  ['check RR', ROOM],
  ['analyze --players 0', COURSE],
  ['analyze --players 2', ROOM],
  ['analyze --jump 3', COURSE],
  ['svg --theme red', ROOM],
  ['link --playground https://example.org/', SEVERAL],
  ['link --decode 1ANY8gtnpO'],
  ['generate maze'],
  ['generate ice --width 513'],
  ['generate ice --seed abc'],
  ['generate ice --squares 30'],
  ['generate --kind ice --width 2 --height 2 --holes 3'],
  ['generate ice --width 4 --height 3 --moves 3 --trap-free --unique --seed 1'],
  ['generate legs'],
  ['generate legs --top "a,b'],
  ['generate legs --top a,b --bottom c'],
  ['generate legs --top a,b --ends 0,0'],
  ['generate legs --top a,"b,c" --top d --bottom x --blank y --ends 2,0,1 --fewest --seed 1'],
  ['generate legs --top a,b --pairing rigged'],
  ['generate snakes --expected long'],
  ['generate snakes --ladders 0 --snakes 0 --expected 5'],
  ['hardest --seconds 0'],
  ['hardest --width 2 --height 2 --walls 3'],
];

function outcome(name, ...values) {
  try {
    const { kind, steps, notes } = api[name](...values);
    return `accepted ${json({ kind, steps, notes })}`;
  } catch ({ code, line, column, message }) {
    return `${code}${line ? ` at ${line}:${column}` : ''} ${json(message)}`;
  }
}

const shown = (value) => (value === undefined ? 'undefined' : brief(value));

test('texts get the errors and notes on record', () => {
  assertPinned(
    'texts',
    [...ANY_KIND, ...ICE, ...LEGS, ...SNAKES, ...ASSUMING].map((text) => [shown(text), outcome('solve', text)]),
  );
});

test('options get the errors on record', () => {
  assertPinned(
    'options',
    CALLS.map(([name, ...values]) => [`${name}(${values.map(shown).join(', ')})`, outcome(name, ...values)]),
  );
});

test('the command line prints what is on record', () => {
  const pairs = COMMANDS.map(([command, input = '']) => {
    const { status, stdout, stderr } = spawnSync(PROGRAM, command.split(' '), { input, encoding: 'utf8' });
    return [`pathplay ${command} < ${json(input)}`, `${status} ${json(stdout)} ${json(stderr)}`];
  });
  assertPinned('commands', pairs);
});
