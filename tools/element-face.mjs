// The public face of <path-puzzle>, from which its JSX types and its manifest are written.
// Each entry is a name, a TypeScript type and a description.

/** Each has a property of the same name. */
export const ATTRIBUTES = [
  ['code', 'string', 'The board, as a link code.'],
  ['src', 'string', 'The address of a text file that holds the board.'],
  ['kind', "'ice' | 'legs' | 'snakes'", 'How to read the text. With no text, a blank board.'],
  ['index', 'number', 'Which board of a text with several, from 0.'],
  ['mode', "'watch' | 'edit' | 'play' | 'search'", 'What the reader does with the board. The default is `watch`.'],
  ['algorithm', "'bfs' | 'dijkstra' | 'astar'", 'The search that `search` mode shows.'],
  ['step', 'number', 'The step that is shown.'],
  ['from', 'number', 'The first step that the reader can reach.'],
  ['to', 'number', 'The last step that the reader can reach.'],
  [
    'show',
    'string',
    'What stands beside the board, from `title`, `tools`, `controls`, `status`, `pseudocode`, `queue` and `comparison`. `board` is the bare figure.',
  ],
  ['layers', 'string', 'What is drawn on the board, from `route`, `coordinates`, `graph` and `tree`.'],
  ['quiz', 'boolean', 'In `search` mode, the reader predicts each place taken from the queue.'],
  ['guarded', 'boolean', 'In a game, a hint or the best route has to be asked for twice.'],
  ['legible', 'boolean', 'The board stays large enough to read, and is panned where it does not fit.'],
  ['dedicated', 'boolean', 'For a page that is all about this board.'],
  ['players', 'string', 'The names of up to four who roll dice, with commas between them.'],
  ['autoplay', 'boolean', 'Plays once it is on screen, unless the reader asks for reduced motion.'],
  ['theme', "'light' | 'dark'", "Without it, the system's."],
  ['lang', 'string', "`en`, `fr`, `bn`, `ja` or `ko`. Without it, the page's."],
  ['playground', 'string', "The playground's address, which adds a link that opens the board there."],
];

export const WRITABLE_PROPERTIES = [
  ['text', 'string', 'The board, as text.'],
  ['game', 'string', 'The game in progress, to keep and to set again on the same board.'],
  ['words', 'Record<string, string>', 'Your own language table, which may be partial.'],
];

export const READ_ONLY_PROPERTIES = [
  ['ready', 'Promise<void>', 'Resolves once the board or its error is shown. It never rejects.'],
  ['result', 'Solution | null', 'What `solve` gives, or `null` without a finished board.'],
  ['stepCount', 'number', 'How many steps there are in all.'],
  ['won', 'boolean', 'Whether the game has been won.'],
];

export const METHODS = [
  ['play', 'void', 'Starts playback.'],
  ['pause', 'void', 'Stops playback.'],
  ['rename', 'void', 'Takes the index of a label and a text, and changes that label.'],
];

export const EVENTS = [
  ['puzzle-change', 'CustomEvent<null>', 'The user edited the board.'],
  ['puzzle-step', 'CustomEvent<{ step: number; stepCount: number }>', 'The step or the count of steps changed.'],
  [
    'puzzle-finish',
    "CustomEvent<{ outcome: 'ended' | 'won'; steps: number; best: number | null }>",
    'Playback ended, or the player won.',
  ],
  ['puzzle-label', 'CustomEvent<{ index: number }>', 'A label of a guarded editor was pressed.'],
  ['puzzle-error', 'CustomEvent<Error>', 'The board could not be read.'],
];

/** Parts have no type. */
export const PARTS = [
  ['board', 'The picture of the board.'],
  ['controls', 'The buttons and the slider.'],
  ['status', 'The answer, and what is said about it.'],
];
