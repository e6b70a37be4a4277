// Fetches as little of the core as the page's embeds need: the build of their one mode, or else the whole.

import edit from '../generated/edit_bg.wasm?url&no-inline';
import { bind } from '../generated/embed.js';
import play from '../generated/play_bg.wasm?url&no-inline';
import search from '../generated/search_bg.wasm?url&no-inline';
import watch from '../generated/watch_bg.wasm?url&no-inline';
import whole from '../generated/whole_bg.wasm?url&no-inline';
import { loader } from '../loader.js';
import { addEnglish } from '../words/speaker.js';
import type { Core, Need } from './core.js';

const ADDRESSES = { watch, edit, play, search, whole };
const loaders: { [_ in Need]?: () => Promise<void> } = {};
let loaded: Need | undefined;
let wanted: Need | undefined;

function prepare(name: Need): () => Promise<void> {
  const bindings = bind();
  const load = loader(bindings.default, ADDRESSES[name]);
  return async () => {
    const [, words] = await Promise.all([
      load(),
      name === 'watch' || name === 'edit' ? undefined : import('../words/modes-en.js'),
    ]);
    addEnglish(words?.default ?? {});
    if (loaded !== 'whole') [loaded, builds.Stage] = [name, bindings.Stage];
  };
}

export const builds: Core = {
  has: (need) => loaded === 'whole' || loaded === need,
  async load(need) {
    if (this.has(need)) return;
    wanted = (wanted ?? need) === need ? need : 'whole';
    // Embeds that start together all have their say first.
    await undefined;
    const load = loaders[wanted] ?? prepare(wanted);
    loaders[wanted] = load;
    await load();
  },
};
