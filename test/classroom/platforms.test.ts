import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { course, DEADLINE, filesIn, QUIZ, work } from '../support/classroom.js';
import { nimgrade } from '../support/command.js';

const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(change));
const zip = (files) => zipSync(mapFiles(files, ([name, text]) => [name, strToU8(text)]));
const unpacked = (files) => mapFiles(files, ([name, text]) => [`in/${name}`, text]);
const handedBack = ({ path }) => unzipSync(readFileSync(path('out/feedback.zip')));

describe('Canvas', () => {
  const DOWNLOAD = {
    'leeann_101_9001_answers.json': work({}, { id: '0041', name: 'Ann Lee' }),
    'müller_bo_LATE_102_9002_answers-1.json': work({ 2: 0 }),
    'diazcy_103_9003_hw_1_2.pdf': '%PDF',
    'ngdee_104_9004_answers.json': work({ 3: 'A proof.' }),
    '__MACOSX/._leeann_101_9001_answers.json': 'junk',
  };
  const GRADEBOOK = `\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Essay (6),Quiz 1 (7),Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,20.00,10.00,(read only)
"Lee, Ann",101,0041,alee,A,18,,90
"Müller, Bo",102,0042,bm,A,,,0
"Diaz, Cy",103,0043,cd,A,3,,15
"Ng, Dee",104,0044,dn,A,3,,15
"Roy, Ed",105,0045,er,A,3,,15
"Student, Test",999,,f00,A,,,0
`;
  const canvas = (files = {}) =>
    course({
      'in.zip': zip(DOWNLOAD),
      'book.csv': GRADEBOOK,
      'quiz.yaml': QUIZ + DEADLINE,
      ...files,
    });
  const OPTIONS = { submissions: ['in.zip'], rosters: ['book.csv'] };

  test('the upload holds the final grades, in the one column', async () => {
    expect((await canvas().grade(OPTIONS)).upload).toEqual([
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Quiz 1 (7)'],
      ['', '', '', '', '', ''],
      ['    Points Possible', '', '', '', '', '10.00'],
      ['Lee, Ann', '101', '0041', 'alee', 'A', '6'],
      ['Müller, Bo', '102', '0042', 'bm', 'A', '4'],
    ]);
  });

  test('everyone is accounted for, and a LATE flag alone deducts nothing', async () => {
    const { scores, codes, message } = await canvas().grade(OPTIONS);
    expect(scores).toEqual({ 101: 6, 102: 4, 103: 'waits', 104: 'waits' });
    expect(codes).toEqual(['no-answers-file', 'missing-submission', 'late-without-time']);
    expect(message('missing-submission')).toContain('Roy, Ed');
  });

  test('feedback.zip keeps the numbers by which Canvas finds each student', async () => {
    const room = canvas();
    await room.grade(OPTIONS);
    const reports = handedBack(room);
    expect(Object.keys(reports)).toEqual([
      'leeann_101_9001_answers.html',
      'müller_bo_LATE_102_9002_answers-1.html',
      'diazcy_103_9003_hw_1_2.html',
      'ngdee_104_9004_answers.html',
    ]);
    expect(strFromU8(reports['ngdee_104_9004_answers.html'])).toBe(
      room.read('out/students/104.html'),
    );
  });

  test('the unpacked download gives the same bytes as the zip', async () => {
    const room = canvas(unpacked(DOWNLOAD));
    await room.grade(OPTIONS);
    await room.grade({ rosters: ['book.csv'], out: 'other' });
    expect(filesIn(room.path('other'))).toEqual(filesIn(room.path('out')));
  });

  test('a download is opened where it is alone in a folder, and elsewhere is pointed out', async () => {
    const room = canvas({
      'in/download.zip': zip(DOWNLOAD),
      'mixed/download.zip': zip(DOWNLOAD),
      'mixed/ann.json': work(),
    });
    expect((await room.grade()).scores).toEqual({ 101: 6, 102: 4, 103: 'waits', 104: 'waits' });
    expect(JSON.stringify((await room.grade({ submissions: ['mixed'] })).attention)).toContain(
      'To open a zip, name it',
    );
    const named = await room.grade({ submissions: ['mixed', 'mixed/download.zip'] });
    expect(named.scores).toMatchObject({ 101: 6, ann: 6 });
  });

  test('a roster of times joins the gradebook by student number', async () => {
    const times = `id,due,submitted
0041,2027-04-14T16:00-07:00,2027-04-14T16:05-07:00
0042,,2027-04-13T23:00:01Z`;
    const room = canvas({ 'times.csv': times });
    const { student, summary } = await room.grade({
      ...OPTIONS,
      rosters: ['times.csv', 'book.csv'],
    });
    expect(student[101]).not.toHaveProperty('late');
    expect(student[102]).toMatchObject({ score: 2, late: { days: 2, penalty: 2 } });
    expect(summary.warnings).toEqual([expect.stringMatching(/solutions.*extension for Lee, Ann/)]);
  });

  test('the summary says how many grades were left out, and --strict fails', () => {
    const args = ['grade', 'quiz.yaml', 'in.zip', '--roster', 'book.csv', '--strict'];
    const { stdout, status } = nimgrade(args, { cwd: canvas().folder });
    expect(stdout).toMatch(/reports.quiz.upload.csv: 2 grades .* 2 not final/);
    expect(status).toBe(1);
  });

  test('a column is found by --column, and is never guessed', async () => {
    const room = canvas({ 'book.csv': GRADEBOOK.replace('Quiz 1', 'Week 1') });
    const unnamed = await room.grade(OPTIONS);
    expect(unnamed.upload).toBe(false);
    expect(unnamed.message('no-gradebook-column')).toContain('"Week 1 (7)"');
    await expect(room.grade({ ...OPTIONS, column: 'Week 2' })).rejects.toThrow('no column');
    const essay = await room.grade({ ...OPTIONS, column: 'Essay' });
    expect(essay.upload[3].at(-1)).toBe('6');
    expect(essay.codes).toContain('points-differ');
  });

  test('a gradebook with semicolons gets decimal commas, and an excused student stays so', async () => {
    const book = `Student;ID;Section;Quiz 1 (7)\n    Points Possible;;;10,00\nAnn;101;A;EX\nDee;104;A;`;
    const room = canvas({ 'book.csv': book, 'quiz.marks.csv': 'student,part,score\n104,3,1.5' });
    await room.grade(OPTIONS);
    expect(room.read('out/upload.csv').split('\n').slice(2)).toEqual(['Dee;104;A;7,5', '']);
  });

  test("a file can't claim another student's grade", async () => {
    const room = canvas({ 'in/royed_105_9005_a.json': work({}, { id: '0041', name: 'Ed Roy' }) });
    const { scores, codes } = await room.grade({ rosters: ['book.csv'] });
    expect(scores).toEqual({ 105: 6 });
    expect(codes).toContain('identity-mismatch');
  });

  test('the last attempt on time counts whole, and the report says which', async () => {
    const room = course({
      'in/first/leeann_101_999_answers-2.json': work(),
      'in/second/leeann_101_1000_answers.json': work({ 1: null }),
      'in/third/leeann_LATE_101_1001_answers-1.json': work({ 2: null }),
    });
    const { scores, codes } = await room.grade();
    expect([scores, codes]).toEqual([{ 101: 2 }, ['several-attempts']]);
    expect(room.read('out/students/101.html')).toContain('leeann_101_1000_answers.json counts');
  });

  test('a proof that is blank in the file waits where a PDF came with it', async () => {
    const room = course({ 'in/anon_x7Kq2_1_a.json': work(), 'in/anon_x7Kq2_2_proof.pdf': '%PDF' });
    const { scores, codes } = await room.grade();
    expect([scores, codes]).toEqual([{ x7Kq2: 'waits' }, ['extra-file']]);
  });

  test("names that only look like Canvas's are different students", async () => {
    const files = ['ann', 'bo'].map((id) => [`in/hw_1_2_${id}.json`, work({}, { id })]);
    expect((await course(Object.fromEntries(files)).grade()).scores).toEqual({ ann: 6, bo: 6 });
  });
});

describe('Moodle', () => {
  const DOWNLOAD = {
    'Ann Lee_11_assignsubmission_file/answers.json': work(),
    'Bo Müller_12_assignsubmission_file_/x_11_5_answers.json': work({ 2: 0 }),
    'Cy Diaz_13_assignsubmission_file_answers.json': work({ 3: 'A proof.' }),
  };
  const WORKSHEET = `Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)"
"Participant 11","Ann Lee","Submitted for grading",,10.00,Yes,"Monday, 12 April 2027, 12:30 PM",-
"Participant 12","Bo Müller","Submitted for grading - 8 hours late",,10.00,Yes,"Tuesday, 13 April 2027, 12:10 AM",-
"Participant 13","Cy Diaz","Submitted for grading - Extension granted until: Friday, 16 April 2027, 4:00 PM",,10.00,Yes,"Thursday, 15 April 2027, 1:00 PM",-
`;
  const moodle = (files) => course({ 'in.zip': zip(DOWNLOAD), 'sheet.csv': WORKSHEET, ...files });
  const OPTIONS = { submissions: ['in.zip'], rosters: ['sheet.csv'] };

  test('the worksheet comes back with the final grades, less the late penalty', async () => {
    const room = moodle({ 'quiz.yaml': `${QUIZ + DEADLINE}timezone: America/Los_Angeles` });
    const { upload, student } = await room.grade(OPTIONS);
    expect(upload.map((row) => [row[0], row[3], row[7]])).toEqual([
      ['Identifier', 'Grade', 'Last modified (grade)'],
      ['Participant 11', '6', '-'],
      ['Participant 12', '3', '-'],
    ]);
    expect(student[13]).not.toHaveProperty('late');
    expect(Object.keys(handedBack(room))).toEqual([
      'Ann Lee_11_assignsubmission_file/feedback.html',
      'Bo Müller_12_assignsubmission_file_/feedback.html',
      'Cy Diaz_13_assignsubmission_file_/feedback.html',
    ]);
  });

  test('without a time zone, late work is flagged and nothing is deducted', async () => {
    const { scores, message } = await moodle({ 'quiz.yaml': QUIZ + DEADLINE }).grade(OPTIONS);
    expect(scores[12]).toBe(4);
    expect(message('late-without-time')).toContain('timezone');
  });

  test('a worksheet in another language is filled in', async () => {
    const sheet = `ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in11,Ann Lee,Abgegeben,,"10,00",Ja,"Montag, 12. April 2027, 12:30",-`;
    const { upload } = await moodle({ 'sheet.csv': sheet }).grade(OPTIONS);
    expect(upload[1].slice(0, 5)).toEqual([
      'Teilnehmer/in11',
      'Ann Lee',
      'Abgegeben',
      '6',
      '10,00',
    ]);
  });
});

describe('Gradescope', () => {
  const METADATA = `---
submission_1:
  :submitters:
  - :name: Ann Lee
    :sid: 0041
    :email: ann@example.edu
  - :name: Bo Müller
    :sid:
    :email: bo@example.edu
  :created_at: 2027-04-12 23:04:59.123456000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    score: !ruby/object:BigDecimal 18:0.6e1
...
submission_2:
  :submitters:
  - :name: Cy Diaz
    :sid: '0043'
  :created_at: 2027-04-12 23:05:01.000000000 Z
`;
  const EXPORT = {
    'assignment_5_export/submission_metadata.yml': METADATA,
    'assignment_5_export/submission_1/answers.json': work({ 3: 'A proof.' }, { id: '0041' }),
    'assignment_5_export/submission_2/hw/answers.json': work(),
    'assignment_5_export/submission_2/submission_metadata.yml':
      'hw: { ":submitters": [{ ":sid": x }] }',
  };
  const gradescope = (files, exported = EXPORT) =>
    course({ 'quiz.yaml': QUIZ + DEADLINE, 'in.zip': zip(exported), ...files });

  test("a group's work and marks count for each member, through to a Canvas gradebook", async () => {
    const room = gradescope({
      'quiz.marks.csv': 'student,part,score\n0041,3,3',
      'book.csv': `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (7)
Ann,1,0041,ann,A,
Bo,2,0042,bo@example.edu,A,
Cy,3,0043,cy,A,`,
    });
    const { upload, codes } = await room.grade({ submissions: ['in.zip'], rosters: ['book.csv'] });
    expect(upload.slice(1).map((row) => `${row[0]} ${row[5]}`)).toEqual(['Ann 9', 'Bo 9', 'Cy 5']);
    expect(codes).toEqual([]);
  });

  test('an export whose metadata is broken is refused, and other work is graded', async () => {
    const broken = { ...EXPORT, 'assignment_5_export/submission_metadata.yml': 'a: [' };
    const room = gradescope({ 'in/dee.json': work() }, broken);
    const { scores, codes } = await room.grade({ submissions: ['in.zip', 'in'] });
    expect([scores, codes]).toEqual([{ dee: 6 }, ['refused-input']]);
  });
});
