import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

/** The tables hold no types, so they are JavaScript too. */
async function table(name) {
  const source = readFileSync(`www/words/${name}.ts`, 'utf8');
  return (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;
}

function sources(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(`${folder}/${name}`, 'utf8')).join('\n');
}

const blanks = (words) =>
  Object.fromEntries(Object.entries(words).map(([key, text]) => [key, [...new Set(text.match(/\{\d/g))].sort()]));

const english = await table('en');

const SENTENCE = /(?:say!\(|error!\(\s*\w+,|(?:flaw|expected)!\([^"]*?,)\s*("(?:[^"\\]|\\.)*")/gs;
const page = await table('page-en');

/** The errors and notes in some of the Rust files. Each is its own key, and its own English. */
function sentences(pattern) {
  const code = sources('src', pattern).replace(/^\s*\/\/.*/gm, '');
  const found = [...code.matchAll(SENTENCE)].map(([, literal]) => JSON.parse(literal.replace(/\\\n\s*/g, '')));
  const own = found.filter(
    (key) => /[a-z]{2}/.test(key) && !(key in english || key in page) && !/^\w+\.[\w.]+$/.test(key),
  );
  return Object.fromEntries(own.map((key) => [key, key]));
}

const examples = [...sources('src', /gallery\.txt$/).matchAll(/(.*)\ntitle: (.*)/g)].flatMap(([, ...words]) => words);
const inEmbeds = { ...english, ...sentences(/^(?!.*(studio|api\.rs|lots\.rs)).*\.rs$/) };
const inPages = {
  ...page,
  ...sentences(/^(?!.*judge).*(studio.*|api|lots)\.rs$/),
  ...Object.fromEntries(examples.map((it) => [it, it])),
};
for (const key of Object.keys(inEmbeds)) delete inPages[key];
const inJudge = { ...(await table('judge-en')), ...sentences(/studio.judge.*\.rs$/) };
const campaign = readFileSync('www/play/campaign.txt', 'utf8').match(/(?<=^(title|note): ).*/gm);
const inPlay = { ...(await table('play-en')), ...Object.fromEntries(campaign.map((it) => [it, it])) };
const inDraw = await table('draw-en');

for (const language of ['fr', 'bn', 'ja', 'ko']) {
  for (const [name, wanted] of [
    [language, inEmbeds],
    [`page-${language}`, inPages],
    [`judge-${language}`, inJudge],
    [`play-${language}`, inPlay],
    [`draw-${language}`, inDraw],
  ]) {
    test(`${name} translates all that a user reads, with the same blanks`, async () => {
      const words = await table(name);
      assert.deepEqual(
        Object.keys(wanted).filter((key) => !(key in words)),
        [],
      );
      assert.deepEqual(blanks(words), blanks(wanted));
    });
  }
}

test('every key in the source has English words', async () => {
  const words = { ...inEmbeds, ...inPages, ...inJudge, ...inPlay, ...inDraw };
  const [rust, script] = [
    sources('src', /\.rs$/),
    sources('www', /^(element|playground|shared|judge|play|draw).*\.ts$/),
  ];
  const kinds = [...rust.matchAll(/Kind \{\s+name: "(\w+)"/g)].map(([, name]) => name);
  const found = (text, pattern, prefix = '') => [...text.matchAll(pattern)].map(([, key]) => prefix + key);
  const keys = [
    ...kinds.flatMap((kind) => [kind, `${kind}.rule`, `${kind}.attempt`, `${kind}.generate`]),
    ...found(rust, new RegExp(`"((?:${kinds.join('|')}|play|paper|search|check|zoom)\\.[\\w.]+)"`, 'g')),
    ...found(rust, /(?:say!|\.command|\.group|Tool::command)\("(\w+)"/g),
    ...found(script, /(?:say|button)\('([a-z][\w.]+)'/g),
  ];
  assert.ok(keys.length > 200);
  assert.deepEqual(
    keys.filter((key) => !(key in words) && !(`value.${key}` in words)),
    [],
  );
});
