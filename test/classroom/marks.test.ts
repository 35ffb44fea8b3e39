import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadAssignment } from '../../src/assignment/load.js';
import { fingerprint } from '../../src/classroom/marks/fingerprint.js';
import { readMarks, saveMarks } from '../../src/classroom/marks/marks-file.js';
import { course, QUIZ, work } from '../support/classroom.js';

const quiz = loadAssignment(QUIZ, 'quiz.yaml');
const [, nimSum, proof] = quiz.parts;
const HEADER = 'student,part,score,comment,rubric,answer,marker,fingerprint\n';
const PRINT = fingerprint(proof, 'A proof.');

const marked = (rows, files = {}) =>
  course({ 'in/007.json': work({ 3: 'A proof.' }), 'quiz.marks.csv': HEADER + rows, ...files });

describe('a mark', () => {
  test('settles a written part, and is told from the machine’s', async () => {
    const { student } = await marked('007,3,2.5,Close.,,,Kim').grade();
    expect(student['007']).toMatchObject({ score: 8.5, pending: 0 });
    expect(student['007'].parts[2]).toMatchObject({
      verdict: 'partial',
      mark: { marker: 'Kim', comment: 'Close.', scored: true },
    });
  });

  test('overrides the solver, whose assurance then goes', async () => {
    const [part] = (await marked('007,1,0').grade()).student['007'].parts;
    expect(part).toMatchObject({ verdict: 'incorrect', score: 0 });
    expect(part).not.toHaveProperty('assurance');
  });

  test('that is only a comment, or an empty row, settles nothing', async () => {
    expect((await marked('007,3,,Hmm.\n007,3,,').grade()).scores).toEqual({ '007': 'waits' });
  });

  test.each([
    ['base step', 10],
    ['Step; slip', 7],
    ['base slip', 6],
  ])('that ticks "%s" adds up within the points', async (ticked, score) => {
    expect((await marked(`007,3,,,${ticked}`).grade()).scores).toEqual({ '007': score });
  });

  test('is repriced with its rubric item, and the regrade says why', async () => {
    const room = marked(`007,3,,,step,,,${PRINT}`);
    await room.grade();
    writeFileSync(room.path('quiz.yaml'), QUIZ.replace('step, points: 3', 'step, points: 2'));
    expect((await room.grade()).summary.changes).toEqual([
      {
        id: '007',
        before: 9,
        after: 8,
        reasons: ['3: 3 -> 2, as the points or the rubric changed'],
      },
    ]);
  });

  test('retypes a broken file for the solver, which then needs no more attention', async () => {
    const room = marked('007,1,,,,"{""N"": ""n mod 3 != 0""}"\n007,2,,,,6\n007,3,0', {
      'in/007.json': '{',
    });
    const { scores, codes } = await room.grade();
    expect([scores, codes]).toEqual([{ '007': 4 }, []]);
  });

  test.each([
    ['the answer has changed', { 'in/007.json': work({ 3: 'Another proof.' }) }],
    ['the answer is now blank', { 'in/007.json': work() }],
  ])('goes back to pending, and stays on file, when %s', async (_, files) => {
    const room = marked(`007,3,4,,,,,${PRINT}`, files);
    const { scores, codes } = await room.grade();
    expect([scores, codes]).toEqual([{ '007': 'waits' }, ['stale-mark']]);
    expect(room.read('quiz.marks.csv')).toContain(PRINT);
  });

  test('that only retypes lapses once a corrected file can be read', async () => {
    const room = marked(`007,2,,,,6,,${fingerprint(nimSum, 'sevenish')}`, {
      'in/007.json': work(),
    });
    const { scores, codes } = await room.grade();
    expect([scores, codes]).toEqual([{ '007': 6 }, []]);
  });

  test('that only retypes still waits when it is the question that changed', async () => {
    const room = marked(`007,2,,,,6,,${fingerprint(nimSum, 7)}`, {
      'in/007.json': work(),
      'quiz.yaml': QUIZ.replace('[1, 2, 4]', '[2, 4]'),
    });
    expect((await room.grade()).scores).toEqual({ '007': 'waits' });
  });

  test('goes back to pending when the question has changed, whatever its points are now', async () => {
    const changed = QUIZ.replace(
      '[1, 2, 4], ask: nim-sum, points: 2',
      '[3, 4], ask: nim-sum, points: 1',
    );
    const room = marked(`007,2,2,,,,,${fingerprint(nimSum, 7)}`, { 'quiz.yaml': changed });
    expect((await room.grade()).student['007'].parts[1].verdict).toBe('pending');
  });

  test('for the present answer makes a stale one harmless', async () => {
    const room = marked(`007,3,1,,,,,${fingerprint(proof, 'Old.')}\n007,3,4,,,,,${PRINT}`);
    const { scores, codes } = await room.grade();
    expect([scores, codes]).toEqual([{ '007': 10 }, []]);
  });

  test('typed for a blank stands, and is flagged', async () => {
    const { scores, codes } = await marked('007,3,4', { 'in/007.json': work() }).grade();
    expect([scores, codes]).toEqual([{ '007': 10 }, ['mark-on-blank']]);
  });

  test('whose id lost its zeros holds the grade back, and names the student', async () => {
    const { scores, message } = await marked('7,1,0', { 'in/007.json': work() }).grade();
    expect(scores).toEqual({ '007': 'waits' });
    expect(message('mark-without-submission')).toContain('The nearest id is 007');
  });

  test('reaches one of two files with one id only by its fingerprint', async () => {
    const twin = { 'in/twin.json': work({ 3: 'Another proof.' }, { id: '007' }) };
    const pending = async (row) => (await marked(row, twin).grade()).students.map((s) => s.pending);
    expect(await pending(`007,3,4,,,,,${PRINT}`)).toEqual([0, 4]);
    expect(await pending('007,3,4')).toEqual([4, 4]);
  });

  test('for a withdrawn part is passed over', async () => {
    const room = marked('007,3,3', { 'quiz.yaml': `${QUIZ}    void: drop\n` });
    expect((await room.grade()).student['007']).toMatchObject({ score: 6, points: 6, pending: 0 });
  });
});

describe('marks files', () => {
  test('that disagree make the part wait, and those that agree do not', async () => {
    const room = marked('', {
      'kim.csv': `${HEADER}007,3,3`,
      'lou.csv': `${HEADER}007,3,2`,
      'max.csv': `${HEADER}007,3,,,step`,
    });
    const { scores, message } = await room.grade({ marks: ['lou.csv', 'kim.csv'] });
    expect(scores).toEqual({ '007': 'waits' });
    expect(message('conflicting-marks')).toContain('kim.csv:2 gives 3, lou.csv:2 gives 2');
    expect((await room.grade({ marks: ['kim.csv', 'max.csv'] })).scores).toEqual({ '007': 9 });
  });

  test('are refused with the line of every faulty row', async () => {
    const rows = '007,3,1,"Two\nlines"\n007,3,4.5\n\n007,9,1\n007,3,-1\n007,3,,,bsae\n007,3,2,5';
    const { faults } = await marked(rows)
      .grade()
      .catch((error) => error);
    expect(faults.map(({ line }) => line)).toEqual([4, 6, 7, 8, 9]);
  });

  test.each([
    ['an unclosed quote', `${HEADER}007,3,1,"Oops\n007,1,0`, 'quote'],
    ['Windows-1252', Buffer.from(`${HEADER}007,3,1,Très bien`, 'latin1'), 'CSV UTF-8'],
  ])('with %s are refused by its name', async (_, content, cause) => {
    const { faults } = await marked('', { 'quiz.marks.csv': content })
      .grade()
      .catch((error) => error);
    expect(faults).toMatchObject([{ line: 2, message: expect.stringContaining(cause) }]);
  });

  test.each([
    ['semicolons', "\uFEFFsep=;\r\nStudent;Part;Score;Comment\r\n'007;Q3; 2,5 ;'=good\r\n;;;\r\n"],
    ['UTF-16', Buffer.from('\uFEFFpart\tstudent\tcomment\tscore\r\n3\t007\t=good\t2.5', 'utf16le')],
  ])('saved with %s give the same marks', async (_, content) => {
    const { student } = await marked('', { 'quiz.marks.csv': content }).grade();
    expect(student['007'].parts[2]).toMatchObject({ score: 2.5, mark: { comment: '=good' } });
  });

  test('keep other rows, stale marks and extra columns when marks are saved', () => {
    const rows =
      'student;part;score;note;fingerprint\n007;3;1;ask Kim;\n007;3;2;;q0-old\n8;3;1,5;;\n';
    const { path, read } = course({ 'marks.csv': rows });
    const mark = { student: '007', part: proof, score: 4, fingerprint: PRINT };
    saveMarks(path('marks.csv'), quiz, [mark, { ...mark, student: '9' }]);
    expect(read('marks.csv').split('\n')).toEqual([
      'student;part;score;note;fingerprint;comment;rubric;answer;marker',
      `007;3;4;ask Kim;${PRINT};;;;`,
      '007;3;2;;q0-old;;;;',
      '8;3;1,5;;;;;;',
      `9;3;4;;${PRINT};;;;`,
      '',
    ]);
  });

  test('give back whatever text was saved in them', () => {
    const file = course({}).path('marks.csv');
    const unit = fc.constantFrom(...'\'"=+-@,;\n 07aë');
    const text = fc
      .string({ unit })
      .map((each) => each.trim())
      .filter(Boolean);
    fc.assert(
      fc.property(text, text, (student, comment) => {
        writeFileSync(file, '');
        saveMarks(file, quiz, [{ student, part: proof, score: 1, comment, fingerprint: PRINT }]);
        expect(readMarks([file], quiz)).toMatchObject([{ student, comment }]);
      }),
    );
  });
});

test('fingerprints, which marks files store, keep their values', () => {
  // The first 8 and 16 digits that sha256sum gives for the key and for {"N":[1],"P":"ë"}.
  expect(fingerprint({ questionKey: 'key' }, { P: 'ë', N: [1] })).toBe(
    'q2c70e12b-5422eb879bbbf4e6',
  );
});

test('a part with no key waits for a person, and is no zero', async () => {
  const room = course({
    'quiz.yaml': `${QUIZ}  - { id: 4, ask: number, points: 1 }\n`,
    'in/ann.json': work({ 4: 12 }),
  });
  const { scores, codes } = await room.grade();
  expect([scores, codes]).toEqual([{ ann: 'waits' }, ['no-answer-key']]);
});
