import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { api, PROGRAM } from '../support.mjs';

const folder = mkdtempSync(join(tmpdir(), 'pathplay-'));
after(() => rmSync(folder, { recursive: true }));

const words = (output) => `${output}`.trim().split(/\s+/);
const between = (number, least, most) => number >= least && number <= most;

/** For each exercise, whether an input keeps to its statement. */
const LEGAL = {
  ice([height, width], rows) {
    const tiles = rows.join('').replace(/[^AB]/g, '');
    const isRow = (row) => /^[IWEHAB]( [IWEHAB])*$/.test(row) && row.length === 2 * width - 1;
    return height <= 30 && width <= 30 && rows.length === height && rows.every(isRow) && ['AB', 'BA'].includes(tiles);
  },
  legs([width, height], rows) {
    const areLabels = (row) => /^[!-~]( {2}[!-~])+$/.test(row) && new Set(row.split('  ')).size === (width + 2) / 3;
    const areRungs = (row) => /^\|((--| {2})\|)+$/.test(row) && !row.includes('-|-') && row.length === width;
    const isSized = between(width, 4, 100) && between(height, 3, 100) && rows.length === height;
    return isSized && areLabels(rows[0]) && areLabels(rows.at(-1)) && rows.slice(1, -1).every(areRungs);
  },
  snakes([ladders, snakes], rows) {
    const pairs = rows.map((row) => row.split(' ').map(Number));
    const isJump = ([from, to], number) =>
      between(from, 2, 99) && between(to, 1, 100) && from < to === number < ladders;
    const count = ladders + snakes;
    return ladders <= 15 && snakes <= 15 && pairs.every(isJump) && new Set(pairs.flat()).size === 2 * count;
  },
};

function checking(kind, program) {
  const inputs = [];
  const checked = (input) => {
    inputs.push(input);
    return program(input);
  };
  const illegal = () =>
    inputs.filter((input) => {
      const [header, ...rows] = input.split('\n');
      return rows.pop() !== '' || !LEGAL[kind](header.split(' ').map(Number), rows);
    });
  return { inputs, checked, illegal };
}

for (const kind of Object.keys(LEGAL)) {
  const { right, wrong } = await import(`../programs/${kind}.mjs`);

  test(`${kind}: a right program passes, on legal boards from tiny to full size`, async () => {
    for (const unsolvable of [false, true]) {
      const { inputs, checked, illegal } = checking(kind, right);
      const { passed, runs, failure } = await api.judge(checked, { kind, seed: 7, unsolvable });
      assert.deepEqual([passed, failure, runs, illegal()], [true, null, inputs.length, []]);
      assert.ok(between(runs, 200, 300), `${runs} runs`);
      assert.ok(inputs[0].length < 25);
      assert.ok(inputs.some((input) => input.startsWith({ ice: '30 30', legs: '100 100', snakes: '15 15' }[kind])));
      assert.equal(
        inputs.some((input) => right(input) === -1),
        unsolvable && kind !== 'legs',
      );
    }
  });

  test(`${kind}: each wrong program fails on a legal board, and only a known mistake is named`, async () => {
    for (const { name, program, mistake } of wrong) {
      const { inputs, checked, illegal } = checking(kind, program);
      const { failure } = await api.judge(checked, { kind, seed: 1 });
      assert.ok(failure, name);
      assert.deepEqual([illegal(), inputs.filter((input) => right(input) === -1)], [[], []], name);
      assert.deepEqual(words(failure.expected), words(right(failure.input)), name);
      assert.notDeepEqual(words(failure.got), words(failure.expected), name);
      assert.equal(api.encode(failure.input, { kind }), failure.code, name);
      assert.match(`${failure.mistake}`, mistake ?? /^null$/, name);
    }
  });
}

test('a failure is shrunk to the least size that the flaw allows', async () => {
  for (const [kind, name, header] of [
    ['ice', 'holds 29 columns', '1 30'],
    ['legs', 'holds 50 rows', '4 53'],
    ['snakes', 'holds 10 ladders', '11 0'],
  ]) {
    const { program } = (await import(`../programs/${kind}.mjs`)).wrong.find((flawed) => flawed.name === name);
    assert.equal((await api.judge(program, { kind, seed: 2 })).failure.input.split('\n')[0], header);
  }
});

test('a crash, a time-out, a flood and an unreadable output are each told as such', async () => {
  for (const [reason, got, program] of [
    ['crash', /crashed.*RangeError: too deep/s, () => Promise.reject(new RangeError('too deep'))],
    ['timeout', /timed out/, () => new Promise(() => {})],
    ['flood', /too much/, () => '1 '.repeat(1 << 20)],
    ['unreadable', /^Answer: 1$/, () => 'Answer: 1'],
    ['unreadable', /^$/, () => {}],
  ]) {
    const { failure } = await api.judge(program, { kind: 'ice', seconds: 0.05 });
    assert.deepEqual([failure.reason, failure.mistake, failure.expected], [reason, null, '1']);
    assert.match(failure.got, got);
  }
});

test('a seed gives the same boards again, and wrong arguments are refused', async () => {
  const program = (input) => (input.length > 60 ? 0 : api.solve(input, { kind: 'ice' }).steps);
  const first = await api.judge(program, { kind: 'ice' });
  assert.deepEqual(await api.judge(program, { kind: 'ice', seed: first.seed }), first);
  for (const wrong of [
    [program],
    [program, { kind: 'chess' }],
    [program, { kind: 'ice', runs: 3 }],
    ['1', { kind: 'ice' }],
  ]) {
    await assert.rejects(api.judge(...wrong), { code: 'option' });
  }
});

const judge = (...args) => spawnSync(PROGRAM, ['judge', ...args], { encoding: 'utf8' });
const script = (code) => ['--', process.execPath, '-e', code];

test('the command line passes a right program, and reports a wrong one', () => {
  const passed = judge('legs', '--', PROGRAM, 'solve', '--kind', 'legs');
  assert.match(passed.stdout, /^Passed all 300 tests/);
  assert.match(passed.stderr, /Testing: 90%/);
  assert.equal(passed.status, 0);
  const { status, stdout } = judge('ice', '--', PROGRAM, 'solve', '--count', 'moves');
  assert.match(stdout, /Input:\n(1 3|3 1)\n.*Expected:\n2\n\nGot:\n1\n\nLikely mistake: It counts moves/s);
  assert.equal(api.solve(api.decode(/playground: (\S+)/.exec(stdout)[1])).steps, 2);
  assert.equal(status, 1);
});

test('the command line stops a program that runs or writes for ever, and shows why one crashed', async () => {
  const [mark, seconds] = [join(folder, 'outlived'), 2];
  const child = `setTimeout(() => fs.writeFileSync(${JSON.stringify(mark)}, ''), ${seconds * 1000 + 500})`;
  const launcher = `child_process.spawnSync(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: 'inherit' })`;
  assert.match(judge('ice', '--seconds', `${seconds}`, ...script(launcher)).stdout, /^The program timed out/);
  assert.match(
    judge('ice', ...script('for (;;) try { fs.writeSync(1, "1\\n".repeat(999)) } catch {}')).stdout,
    /^The program wrote too much/,
  );
  const { stdout } = judge('ice', ...script('console.log("\\x1b[2J"); throw new Error("no $HOME")'));
  assert.match(stdout, /^The program crashed.*Got:\n\\u\{1b\}\[2J.*Error: no \$HOME.*exit status: 1/s);
  const missing = judge('ice', '--', 'no-such-program');
  assert.deepEqual([missing.status, /cannot start no-such-program/.test(missing.stderr)], [2, true]);
  await new Promise((resolve) => setTimeout(resolve, 1500));
  assert.ok(!existsSync(mark), 'what a stopped program started is stopped too');
});

test('--write gives numbered tests, and overwrites nothing', async () => {
  const tests = join(folder, 'tests');
  const { right } = await import('../programs/snakes.mjs');
  assert.equal(judge('snakes', '--write', tests).status, 0);
  const inputs = readdirSync(tests).filter((name) => name.endsWith('.in'));
  assert.deepEqual([inputs.length, inputs[0]], [120, '001.in']);
  const read = (name) => readFileSync(join(tests, name), 'utf8');
  for (const name of inputs) assert.equal(read(name.replace('in', 'out')), `${right(read(name))}\n`);
  writeFileSync(join(tests, '001.in'), 'mine');
  assert.deepEqual([judge('snakes', '--write', tests).status, read('001.in')], [2, 'mine']);
});
