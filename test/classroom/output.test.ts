import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ATTENTION_CODES } from '../../src/classroom/attention.js';
import { describeWith } from '../support/browser.js';
import { course, filesIn, work } from '../support/classroom.js';
import { COMMAND, HOMEWORK, nimgrade, ROOT, scratch } from '../support/command.js';

const ARGS = ['grade', 'quiz.yaml', 'in', '--out', 'out'];

const classOf = (size) =>
  Object.fromEntries(
    Array.from({ length: size }, (_, n) => [`in/s_${n + 1}_${n + 900}_a.json`, work({ 2: n % 8 })]),
  );

describe('the example', () => {
  test('reports/example is what `npm start` writes', () => {
    const out = scratch();
    nimgrade(['grade', HOMEWORK, join(ROOT, 'submissions-example'), '--out', out]);
    const [fresh, committed] = [out, join(ROOT, 'reports/example')].map(filesIn);
    const stale = Object.keys({ ...fresh, ...committed }).filter(
      (file) => fresh[file] !== committed[file],
    );
    expect(stale, 'Run `npm start` and commit the result.').toEqual([]);
  });

  test("its marks never reach a stranger's answers", () => {
    const answers = { answers: { '3c': 'Trust me.' } };
    const cwd = scratch({ 'same-id/amara-quill.json': answers, 'other/ann.json': answers });
    const run = (folder) => nimgrade(['grade', HOMEWORK, folder, '--strict'], { cwd });
    expect(run('same-id').stdout).toContain('mean 0 of 35');
    expect(run('other')).toMatchObject({ status: 0, stderr: expect.stringContaining('not used') });
  });
});

describe('a regrade', () => {
  test('prints whose scores changed and why', () => {
    const room = course({
      'in/ann.json': work(),
      'in/bo.json': work({ 3: 'So.' }),
      'in/cy.json': work(),
    });
    nimgrade(ARGS, { cwd: room.folder });
    writeFileSync(room.path('in/ann.json'), work({ 2: 0 }));
    writeFileSync(room.path('quiz.marks.csv'), 'student,part,score\nbo,3,3');
    expect(nimgrade(ARGS, { cwd: room.folder }).stdout).toContain(`Changed since the last run (2):
  ann: 6 -> 4 (2: 2 -> 0, as the answer changed)
  bo: 6 -> 9 (3: pending -> 3, as a person marked it)
`);
  });

  test('removes only what it wrote earlier, even if its record names more', async () => {
    const room = course({ ...classOf(2), 'new/ann.json': work(), 'out/students/mine.html': '' });
    await room.grade();
    const record = JSON.parse(room.read('out/.nimgrade.json'));
    record.files.push('../quiz.yaml', 'students/../../quiz.yaml');
    writeFileSync(room.path('out/.nimgrade.json'), JSON.stringify(record));
    await room.grade({ submissions: ['new'] });
    expect(readdirSync(room.path('out/students')).sort()).toEqual(['ann.html', 'mine.html']);
    expect(['out/feedback.zip', 'quiz.yaml'].map(room.path).map(existsSync)).toEqual([false, true]);
  });

  test('does not take its own results for submissions', async () => {
    const room = course({ 'in/ann.json': work() });
    await room.grade({ out: 'in/first' });
    await room.grade({ out: 'in/second' });
    const { scores, codes } = await room.grade({ out: 'in/second' });
    expect([scores, codes]).toEqual([{ ann: 6 }, []]);
  });
});

describe('the output', () => {
  test("is never written over the submissions, or someone else's file", async () => {
    const room = course({ 'in/ann.json': work(), 'out/grades.csv': 'mine' });
    for (const out of ['in', 'out']) {
      await expect(room.grade({ out })).rejects.toMatchObject({ code: 'output-in-use' });
    }
    expect(filesIn(room.path('out'))).toEqual({ 'grades.csv': 'mine' });
  });

  test('has no stray value on the class page where a part has no mistakes', async () => {
    const room = course({ 'in/ann.json': work() });
    await room.grade();
    expect(room.read('out/index.html')).not.toMatch(/>\s*(false|undefined|null|NaN)\s*</);
  });

  test('keeps scores for staff at a level that hides them from results.json', async () => {
    const room = course({ 'in/ann.json': work() });
    await room.grade({ feedback: 'format' });
    expect(room.read('out/results.json')).not.toMatch(/score|correct/);
    expect(room.read('out/grades.csv')).toContain('ann,,4,2,0,6,10,0,');
  });

  test('is the same whatever the folder, the order of files, the time zone or the locale', () => {
    const files = {
      ...classOf(3),
      'in/Ärla.json': work(),
      'in/zed.json': '{',
      'in/Ina.json': work(),
    };
    const [one, other] = [course(files), course(files)];
    nimgrade(ARGS, { cwd: one.folder, env: { TZ: 'UTC', LC_ALL: 'C' } });
    const paths = Object.keys(files).reverse().map(other.path);
    nimgrade(['grade', other.path('quiz.yaml'), ...paths, '--out', other.path('out')], {
      env: { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' },
    });
    expect(filesIn(other.path('out'))).toEqual(filesIn(one.path('out')));
  });
});

describe('a large class', () => {
  test('has each score and report under the right student', async () => {
    const room = course(classOf(230));
    const { students } = await room.grade();
    expect(students).toHaveLength(230);
    for (const { student, score, report } of students) {
      const answer = (student.id - 1) % 8;
      const html = room.read(`out/${report}`);
      expect(score).toBe(answer === 7 ? 6 : 4);
      expect(html).toContain(`<bdi>${student.id}</bdi>`);
      expect(html).toContain(`<span class="typed">${answer}</span>`);
    }
  });

  test('is graded though its files would together overflow the heap', () => {
    const dense = work({ 1: Array(50_000).fill({}) });
    const files = Array.from({ length: 60 }, (_, n) => [`in/${n}.json`, dense]);
    const room = course({ ...Object.fromEntries(files), 'in/ann.json': work() });
    const env = { NODE_OPTIONS: '--max-old-space-size=150' };
    expect(nimgrade(ARGS, { cwd: room.folder, env }).status).toBe(0);
    expect(room.read('out/grades.csv')).toContain('\nann,,4,2,0,6,10,0,');
  });
});

describeWith('bash')('a run that is cut short', () => {
  /** A graded class whose submissions have since changed, with its results from before and after. */
  async function regrading() {
    const room = course(classOf(80));
    await room.grade({ out: 'before' });
    rmSync(room.path('in/s_1_900_a.json'));
    writeFileSync(room.path('in/s_2_901_a.json'), work());
    await room.grade({ out: 'after' });
    cpSync(room.path('before'), room.path('out'), { recursive: true });
    return { room, before: filesIn(room.path('before')), after: filesIn(room.path('after')) };
  }

  test('by a full disk says so, and leaves the last results whole', async () => {
    const { room, before } = await regrading();
    const limited = ['-c', 'ulimit -f 50; exec "$@"', '-', process.execPath, COMMAND, ...ARGS];
    const { status, stderr } = spawnSync('bash', limited, { cwd: room.folder, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Can't write out/)]);
    expect(filesIn(room.path('out'))).toEqual(before);
  });

  test.each([
    ['out', 1],
    ['out', 2],
    ['out/students', 1],
    ['out/students', 90],
  ])(
    'by a kill, once %s has changed %d times, never passes for finished',
    async (folder, changes) => {
      const { room, before, after } = await regrading();
      const child = spawn(process.execPath, [COMMAND, ...ARGS], {
        cwd: room.folder,
        stdio: 'ignore',
      });
      let seen = 0;
      const watcher = watch(room.path(folder), () => ++seen === changes && child.kill('SIGKILL'));
      await once(child, 'exit');
      watcher.close();

      const visible = (files) =>
        Object.entries(files)
          .filter(([name]) => name[0] !== '.')
          .sort();
      const left = filesIn(room.path('out'));
      if ('results.json' in left)
        expect([before, after].map(visible)).toContainEqual(visible(left));
      await room.grade();
      expect(filesIn(room.path('out'))).toEqual(after);
    },
  );
});

test('docs/formats.md explains every attention code, in order', () => {
  const page = readFileSync(join(ROOT, 'docs/formats.md'), 'utf8');
  const section = page.split('\n## ').find((each) => each.startsWith('Attention'));
  expect(section.match(/(?<=^\| `)[a-z-]+/gm)).toEqual(ATTENTION_CODES);
});

test('a progress bar shows on a terminal, and nowhere else', () => {
  const cwd = course(classOf(3)).folder;
  const env = { NODE_OPTIONS: '--import=data:text/javascript,process.stderr.isTTY=true' };
  expect(nimgrade(ARGS, { cwd, env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('3 of 3'),
  });
  expect(nimgrade(ARGS, { cwd })).toMatchObject({ status: 0, stderr: '' });
});
