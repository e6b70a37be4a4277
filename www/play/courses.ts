// What there is to play: the boards of a link, today's room, or the campaign.

import { Boards, type Contents, decode, type Entry, unpackSet } from '../generated/full.js';
import { say } from '../shared/language.js';
import { lastPlayers } from '../shared/players.js';
import campaignText from './campaign.txt?raw';
import dailyCodes from './daily.txt?raw';

/** The date of the list's first room, which was a Monday. The list runs in whole weeks, and then starts over. */
const FIRST_DAY = Date.UTC(2027, 0, 4);
const DAY = 86_400_000;

const FAMILY_BOARD = `squares: 64
finish: bounce
ladders: 5->22, 15->47, 19->44, 33->49, 45->60
snakes: 25->9, 28->3, 38->23, 57->37, 62->43`;

export interface Course extends Contents {
  /** What its progress is stored under. */
  key: string;
  /** The names of those who roll dice, in a game for a group. */
  players?: string;
}

function contentsOf(text: string): Contents {
  const boards = new Boards(text);
  const contents = boards.contents();
  boards.free();
  return contents;
}

/** Throws for a link that is damaged. */
export function linked(code: string): Course {
  // A code ends in its checksum, so its end tells it from others.
  return { ...(unpackSet(code) ?? contentsOf(decode(code))), key: code.replace(/[^a-z\d]+$/i, '').slice(-24) };
}

export function today(date = new Date()): Course {
  const codes = dailyCodes.trim().split(/\s+/);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  const code = codes.at(((day - FIRST_DAY) / DAY) % codes.length) ?? '';
  const title = date.toLocaleDateString(say('language'), { weekday: 'long', day: 'numeric', month: 'long' });
  const entries = [{ code, kind: 'ice', title, note: '' }];
  return { name: say('play.today'), entries, key: new Date(day).toISOString().slice(0, 10) };
}

export function campaign(): Course {
  const translated = (entry: Entry) => ({ ...entry, title: say(entry.title), note: say(entry.note) });
  return { name: say('play.campaign'), entries: contentsOf(campaignText).entries.map(translated), key: 'campaign' };
}

export function dice(): Course {
  const players = lastPlayers('localStorage') || [1, 2].map((seat) => say('snakes.seat', seat)).join(', ');
  return { ...contentsOf(FAMILY_BOARD), name: say('play.dice'), key: 'dice', players };
}
