// What the Node and browser tests share.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from '../dist/pathplay.js';
import { targetFolder } from '../tools/run.mjs';

export const api = await load();
export const PROGRAM = join(targetFolder(), 'debug', 'pathplay');

export const ROOM = '5 3\nI A I\nI W I\nI B I\nI I I\nW I I\n';
export const LONG_ROOM =
  '7 7 W B W W I I I I I I I H I I W I I I I I I I W I I I I W I I I I I I I W I E E E I W W I E A E I W';
export const LADDER = '7 7\nA  B  C\n|  |  |\n|--|  |\n|  |--|\n|  |--|\n|  |  |\n1  2  3\n';
export const COURSE = 'squares: 0..29\nladders: 2->21, 4->7, 10->25, 19->28\nsnakes: 16->3, 18->6, 20->8, 26->0\n';

export function commandLine(args, input) {
  return execFileSync(PROGRAM, args, { input, encoding: 'utf8', stdio: 'pipe' });
}

/** The fenced examples of one language in a page of the manual, each with the line below it. */
export function examples(file, language) {
  const blocks = readFileSync(file, 'utf8').matchAll(new RegExp(`^\`{3}${language}\n([^]*?)^\`{3}\n(.*)`, 'gm'));
  return [...blocks].map(([, code, below]) => ({ code, below }));
}
