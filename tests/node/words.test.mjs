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

const english = { ...(await table('en')), ...(await table('modes-en')) };

for (const name of ['fr', 'bn', 'page-fr', 'page-bn']) {
  test(`${name} has every English key, with the same blanks`, async () => {
    assert.deepEqual(blanks(await table(name)), blanks(name.startsWith('page') ? await table('page-en') : english));
  });
}

test('every key in the source has English words', async () => {
  const words = { ...english, ...(await table('page-en')) };
  const [rust, script] = [sources('src', /\.rs$/), sources('www', /^(element|page).*\.ts$/)];
  const kinds = [...rust.matchAll(/Kind \{\s+name: "(\w+)"/g)].map(([, name]) => name);
  const found = (text, pattern, prefix = '') => [...text.matchAll(pattern)].map(([, key]) => prefix + key);
  const keys = [
    ...kinds.flatMap((kind) => [kind, `${kind}.rule`, `${kind}.attempt`, `${kind}.generate`]),
    ...found(rust, new RegExp(`"((?:${kinds.join('|')}|play|search|check|zoom)\\.[\\w.]+)"`, 'g')),
    ...found(rust, /(?:say!|\.command|\.group|Tool::command)\("(\w+)"/g),
    ...found(rust, /Setting(?:::\w+)\("(\w+)"/g, 'field.'),
    ...found(script, /say\('([\w.]+)'/g),
    ...found(readFileSync('index.html', 'utf8'), /data-(?:say|label)="(.*?)"/g),
  ];
  assert.ok(keys.length > 250);
  assert.deepEqual(
    keys.filter((key) => !(key in words) && !(`value.${key}` in words)),
    [],
  );
});

test('the builds that go without the words of the other modes never ask for one', async () => {
  // The other keys are found within longer texts.
  const keys = Object.keys(await table('modes-en')).filter((key) => key.includes('.') && key !== 'snakes.roll');
  const asked = (build) => keys.filter((key) => readFileSync(`www/generated/${build}_bg.wasm`).includes(key));
  assert.ok(asked('whole').length > 70);
  assert.deepEqual([asked('watch'), asked('edit')], [[], []]);
});
