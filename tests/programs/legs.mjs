// Solutions of the ghost legs exercise as learners write them. Each flaw is a switch of the one right program.

function solution(flaws) {
  const { rowsOf = (rows) => rows, labelsOf = (line) => line.split('  '), shown = (pairs) => pairs } = flaws;
  const { cross = (row, place) => (row[place - 1] === '-' ? place - 3 : row[place + 1] === '-' ? place + 3 : place) } =
    flaws;
  return (input) => {
    const [, top, ...rows] = input.trimEnd().split('\n');
    const bottom = labelsOf(rows.pop());
    const end = (line) => rowsOf(rows).reduce((place, row) => cross(row, place), 3 * line) / 3;
    return shown(labelsOf(top).map((label, line) => label + bottom[end(line)])).join('\n');
  };
}

export const right = solution({});

const leftwards = (row, place) => (row[place - 1] === '-' ? place - 3 : place);
const rightwards = (row, place) => (row[place + 1] === '-' ? place + 3 : place);
const within = (width) => (row, place) => {
  const cut = row.slice(0, width);
  return cut[place - 1] === '-' ? place - 3 : rightwards(cut, place);
};

/** Each with its flaw, and what the judge should call that, if anything. */
export const wrong = Object.entries({
  'goes upwards': [{ rowsOf: (rows) => rows.toReversed() }, /in reverse/],
  'skips the first row': [{ rowsOf: (rows) => rows.slice(1) }, /first row/],
  'skips the last row': [{ rowsOf: (rows) => rows.slice(0, -1) }, /last row/],
  'comes straight back': [{ cross: (row, place) => rightwards(row, leftwards(row, place)) }, /only to the right/],
  'sees one rung a row': [{ rowsOf: (rows) => rows.map((row) => row.replace(/(?<=--.*)--/g, '  ')) }, /first rung/],
  'sorts its output': [{ shown: (pairs) => pairs.sort() }, /wrong order/],
  'keeps pairs in an object': [
    {
      shown: (pairs) => Object.entries(Object.fromEntries(pairs.map((pair) => [...pair]))).map((pair) => pair.join('')),
    },
    /wrong order/,
  ],
  'takes only letters and digits': [{ labelsOf: (line) => line.match(/\w/g) ?? [] }],
  'drops a zero': [{ labelsOf: (line) => line.split('  ').filter((label) => label !== '0') }],
  'drops repeated rows': [{ rowsOf: (rows) => [...new Set(rows)] }],
  'holds 64 columns': [{ cross: within(64) }],
  'holds 50 rows': [{ rowsOf: (rows) => rows.slice(0, 50) }],
  'holds 26 lines': [{ shown: (pairs) => pairs.slice(0, 26) }],
}).map(([name, [flaws, mistake]]) => ({ name, program: solution(flaws), mistake }));
