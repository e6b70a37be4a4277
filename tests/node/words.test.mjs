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

for (const name of ['fr', 'bn', 'page-fr', 'page-bn']) {
  test(`${name} has every English key, with the same blanks`, async () => {
    assert.deepEqual(blanks(await table(name)), blanks(name.startsWith('page') ? await table('page-en') : english));
  });
}

test('every key in the source has English words', async () => {
  const words = { ...english, ...(await table('page-en')) };
  const [rust, script] = [sources('src', /\.rs$/), sources('www', /^(element|playground|shared).*\.ts$/)];
  const kinds = [...rust.matchAll(/Kind \{\s+name: "(\w+)"/g)].map(([, name]) => name);
  const found = (text, pattern, prefix = '') => [...text.matchAll(pattern)].map(([, key]) => prefix + key);
  const keys = [
    ...kinds.flatMap((kind) => [kind, `${kind}.rule`, `${kind}.attempt`, `${kind}.generate`]),
    ...found(rust, new RegExp(`"((?:${kinds.join('|')}|play|search|check|zoom)\\.[\\w.]+)"`, 'g')),
    ...found(rust, /(?:say!|\.command|\.group|Tool::command)\("(\w+)"/g),
    ...found(script, /(?:say|button)\('([a-z][\w.]+)'/g),
  ];
  assert.ok(keys.length > 200);
  assert.deepEqual(
    keys.filter((key) => !(key in words) && !(`value.${key}` in words)),
    [],
  );
});
