import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { loadAssignment } from '../../src/assignment/load.js';
import { gradeAnswers } from '../../src/grading/grade.js';
import { reveal } from '../../src/grading/reveal.js';
import { ClassTally } from '../../src/grading/statistics.js';
import { renderClassPage } from '../../src/report/class.js';
import { renderKey } from '../../src/report/key.js';
import { renderReport } from '../../src/report/student.js';
import { accessibilityFaults } from '../support/axe.js';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { HOMEWORK, nimgrade, ROOT, scratch } from '../support/command.js';
import { RIGHT, WRONG } from '../support/homework.js';

const load = (path) => loadAssignment(readFileSync(path, 'utf8'), path);
const homework = load(HOMEWORK);
const MARKUP = '"><img src=x onerror=alert(1)>';

const grade = (answers, { assignment = homework, student = { id: 'A1' }, ...late } = {}) =>
  gradeAnswers(assignment, { student, answers: new Map(Object.entries(answers)) }, late);

const report = (answers, options) => renderReport(reveal(grade(answers, options), 'solution'));

function classPage(everyone, attention = []) {
  const tally = new ClassTally(homework);
  const students = everyone.map(([name, answers], index) => {
    const graded = grade(answers, { student: { id: `S${index}`, name } });
    tally.add(graded);
    const places = { source: `${index}.json`, report: `students/#${index}.html` };
    return { ...reveal(graded, 'verdict').result, ...places };
  });
  return renderClassPage({ assignment: homework, students, attention, parts: tally.statistics() });
}

describe('a report', () => {
  it('stays under 80 KB with every answer wrong', () => {
    expect(Buffer.byteLength(report(WRONG))).toBeLessThan(80_000);
  });

  it('stays under 80 KB with a huge unreadable answer, and says how much it left out', () => {
    const html = report({ 1: 'x'.repeat(504_000) });
    expect(Buffer.byteLength(html)).toBeLessThan(80_000);
    expect(html).toContain('500,000 more characters');
  });
});

describe('the report of a check with no answer key', () => {
  it('says which points its score leaves out', () => {
    const assignment = loadAssignment(
      '{ format: 1, id: a, title: A, problems: [{ id: 1, prompt: Count, ask: number, points: 2 }] }',
      'a.yaml',
    );
    expect(report({ 1: 5 }, { assignment })).toContain('leaves out answers worth 2 points');
  });
});

describeInBrowser('in a browser', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function show(html) {
    const page = await browser.newPage({ offline: true });
    onTestFinished(() => page.close());
    await page.setContent(html);
    return page;
  }
  const text = (page, selector) => page.locator(selector).first().innerText();
  const texts = (page, selector) => page.locator(selector).allTextContents();

  describe('a report', () => {
    it('boxes the first difference, and crosses each wrong label', async () => {
      const page = await show(report(WRONG));
      expect(await texts(page, '#part-1 .first')).toEqual(['4NP']);
      expect((await texts(page, '#part-1 li:has(s)')).slice(0, 2)).toEqual(['4NP', '15NP']);
    });

    it('shows the piles in binary, and marks every legal move in words', async () => {
      const page = await show(report({ '4c': ['14 -> 9', '9 -> 2'] }));
      const figure = (kind) => page.locator(`#part-4c > figure ${kind}`).allTextContents();
      expect((await texts(page, '#part-4c tfoot td')).join('').trim()).toBe('0111');
      const marked = await figure('.moves b');
      expect(marked.sort()).toEqual(['○ Missed', '○ Missed', '✓ Found', '✗ Wrong']);
      expect(await figure('.other-moves li')).toHaveLength(37 - 4);
    });

    it('puts a caret on what it could not read, and gives that part no zero', async () => {
      const page = await show(report({ 1: 'n mod 11 = @ or 2' }));
      expect(await text(page, '#part-1 mark')).toBe('@');
      expect(await text(page, '#part-1 .points')).toBe('– / 4');
      expect(await text(page, 'main > .notice')).toContain('not final');
    });

    it('says what was proved, what was only checked, what was withdrawn and what was late', async () => {
      const part = (id, take, more) =>
        `{ id: ${id}, prompt: P, ask: classify, points: 5, game: { type: subtraction, take: ${take} }, ${more} }`;
      const assignment = loadAssignment(
        `{ format: 1, id: a, title: A, due: 2027-01-01T00:00:00Z, late: { percentPerDay: 10 }, problems: [
          ${part(1, '[1]', '')}, ${part(2, 'k divides n', '')}, ${part(3, '[1]', 'void: drop')} ] }`,
        'a.yaml',
      );
      const answers = { 1: 'n is even', 2: 'n = 0' };
      const page = await show(report(answers, { assignment, daysLate: 2, notes: ['Attempt 2.'] }));
      expect(await text(page, '#part-1 .assurance')).toMatch(/proved/i);
      expect(await text(page, '#part-2 .assurance')).toMatch(
        /checked up to [\d,]+, but not proved/,
      );
      expect(await text(page, '#part-3')).toContain('does not count');
      expect(await text(page, 'main > .notice')).toMatch(/2 days late.* 2 points\.\s+Attempt 2\./);
      expect(await text(page, '.total')).toBe('8 / 10');
    });

    it("tells a person's mark from the solver's", async () => {
      const cwd = scratch({
        'class/A1.json': { answers: WRONG },
        'marks.csv': 'student,part,score,comment,marker\nA1,1,3,Nearly: try $n=4$.,Sam\n',
      });
      nimgrade(['grade', HOMEWORK, 'class', '--marks', 'marks.csv', '--out', 'out'], { cwd });
      const page = await show(readFileSync(join(cwd, 'out/students/A1.html'), 'utf8'));
      expect(await text(page, '#part-1 .mark')).toMatch(/Marked by Sam\s+Nearly/);
      expect(await text(page, '#part-1')).not.toContain('Marked by the solver');
      expect(await text(page, '#part-2')).toContain('Marked by the solver');
    });

    it("keeps a student's text as text", async () => {
      const student = { id: MARKUP, name: `</title>${MARKUP}` };
      const page = await show(report({ 1: MARKUP, '3c': MARKUP, '4c': [MARKUP] }, { student }));
      expect(await page.locator('img').count()).toBe(0);
      for (const place of ['.masthead', '#part-1', '#part-3c', '#part-4c']) {
        expect(await text(page, place)).toContain('<img src=x');
      }
    });

    it('would run no script even if one got into it', async () => {
      const page = await show(`${report({})}<script>document.title = 'ran'</script>`);
      expect(await page.title()).toContain(homework.title);
    });

    it('has no accessibility fault', async () => {
      const proof = `${'long'.repeat(50)} $$${'a + '.repeat(60)}b$$`;
      const answers = { ...WRONG, 2: RIGHT[2], '3c': proof, '6b': 'n is @', '6c': null };
      expect(await accessibilityFaults(await show(report(answers)))).toEqual([]);
    });
  });

  describe('the answer key', () => {
    it('shows a right answer, the solution and the rubric', async () => {
      const page = await show(renderKey(homework));
      expect(await text(page, '#part-1 .reading')).toContain('{0, 2, 4}');
      const { rubric } = homework.parts.find(({ id }) => id === '5c');
      expect(await texts(page, '#part-5c .rubric > li')).toHaveLength(rubric.length);
    });

    it.each(readdirSync(join(ROOT, 'problems')).filter((name) => name.endsWith('.yaml')))(
      'of %s sets all its maths, and has no accessibility fault',
      async (name) => {
        const page = await show(renderKey(load(join(ROOT, 'problems', name))));
        expect(await text(page, 'main')).not.toContain('$');
        expect(await accessibilityFaults(page)).toEqual([]);
      },
    );
  });

  describe('the class page', () => {
    const three = [
      ['Zoë', RIGHT],
      [MARKUP, {}],
      ['Al', { 1: RIGHT[1], 2: WRONG[2] }],
    ];
    const attention = [{ source: '1.json', code: 'unreadable-file', message: MARKUP }];
    const ids = (page) => texts(page, '#students tbody td:nth-child(2)');
    const sortBy = (page, name) => page.getByRole('button', { name, exact: true }).click();

    it('starts with what needs attention, linked to the report', async () => {
      const page = await show(classPage(three, attention));
      expect(await text(page, 'section')).toMatch(/^Needs attention\s+Unreadable file 1/);
      expect(await page.locator('.attention a').getAttribute('href')).toBe('students/%231.html');
      expect(await page.locator('img').count()).toBe(0);
    });

    it('sorts scores as numbers, both ways', async () => {
      const page = await show(classPage(three));
      await sortBy(page, 'Score');
      expect(await ids(page)).toEqual(['S1', 'S2', 'S0']);
      await sortBy(page, 'Score');
      expect(await ids(page)).toEqual(['S0', 'S2', 'S1']);
    });

    it('shows the distribution, the means and the common mistakes', async () => {
      const page = await show(classPage(three));
      // The scores are 27, 0 and 5, in ranges of 5.
      expect((await texts(page, '.histogram b')).join(' ')).toBe('1 1 0 0 0 1 0');
      expect(await texts(page, '.facts dd')).toEqual(['3', '2', '10.67', '5']);
      expect(await text(page, '.statistics:nth-of-type(2)')).toMatch(
        /Mean 1.67 \/ 4[^]*1\s+solved normal play instead of misère/,
      );
    });

    it('shows a large class in part, but sorts and searches all of it', async () => {
      const crowd = Array.from({ length: 999 }, () => ['Someone', {}]);
      const page = await show(classPage([...crowd, ['Zoë', RIGHT]]));
      expect(await ids(page)).toHaveLength(400);
      await page.getByRole('button', { name: 'Show more' }).click();
      expect(await ids(page)).toHaveLength(800);
      await page.getByRole('searchbox').fill('zoe');
      expect(await ids(page)).toEqual(['S999']);
      await page.getByRole('searchbox').fill('');
      await sortBy(page, 'Id');
      await sortBy(page, 'Id');
      expect((await ids(page))[0]).toBe('S999');
    });

    it('has no accessibility fault', async () => {
      const page = await show(classPage([...three, ['Bo', WRONG]], attention));
      expect(await accessibilityFaults(page)).toEqual([]);
    });
  });
});
