import { mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults } from '../support/axe.js';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { classOf, marksIn, regrade, startReview } from '../support/review.js';

const SAVED = '#saved:has-text("All marks are in")';

describeInBrowser('the marking page', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(cwd) {
    const review = await startReview(cwd);
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(review.address);
    await page.waitForSelector('#answer *, #files *');
    /** Presses each key, and types each text that is in a list. */
    async function keys(...steps) {
      for (const step of steps)
        await (Array.isArray(step) ? page.keyboard.type(step[0]) : page.keyboard.press(step));
    }
    const shows = (selector, text) => page.locator(selector, { hasText: text }).waitFor();
    return { review, page, keys, shows };
  }

  test('marks made by keyboard outlive a killed server, and a regrade finds them', async () => {
    const cwd = classOf({
      ada: { '2b': 'The nim-sum $3 \\oplus 5 \\oplus 7$ is 1.' },
      ben: { '2b': 'Obvious.', '1b': 'fives and two more, I guess' },
      cy: { '2b': 'Obvious.' },
      di: { '2b': 'Clearly.' },
    });
    const { review, page, keys, shows } = await open(cwd);
    expect(await page.locator('#answer math').count()).toBe(1);
    expect(await page.innerText('.context')).toMatch(/2a.*Correct/s);
    await page.fill('#marker', 'Tam');

    await keys('Enter', '1', '2', 'Enter');
    await shows('#who', '2 students, one answer');
    await keys('0', 'c', ['Say why.'], 'Enter');
    await shows('#who', 'di');
    await keys('q', 's', ['0.5'], 'Enter');
    await page.waitForSelector('#meant:focus');
    await keys('ControlOrMeta+a', ['n mod 5 = 0 or 2']);
    await shows('#trial', 'Correct');
    await keys('Enter');
    await shows('#notice', 'Nothing waits');
    await shows('#progress', '5 of 5 marked');
    await page.waitForSelector(SAVED);
    await review.kill();

    const { ada, ben, cy, di } = regrade(cwd);
    expect(
      [ada, ben, cy, di].map(({ '2b': { score, mark } }) => [score, mark.comment, mark.marker]),
    ).toEqual([
      [2, undefined, 'Tam'],
      [0, 'Say why.', 'Tam'],
      [0, 'Say why.', 'Tam'],
      [0.5, 'Say why.', 'Tam'],
    ]);
    expect(ben['1b']).toMatchObject({ score: 3, assurance: 'proved' });
  });

  test('a failed write is shown, holds the marker there, and goes through once it can', async () => {
    const cwd = classOf({ ada: { '2b': 'One.' }, ben: { '2b': 'Two.' } });
    const { page, keys, shows } = await open(cwd);
    mkdirSync(join(cwd, 'week.marks.csv'));
    await keys('1');
    await shows('#failure', 'is a folder');
    await keys('2', 'Enter');
    expect(await page.innerText('#saved')).toContain('Not saved');
    expect(await page.innerText('#who')).toContain('ada');

    rmdirSync(join(cwd, 'week.marks.csv'));
    await page.waitForSelector(SAVED);
    expect(marksIn(cwd)).toMatchObject([{ student: 'ada', rubric: 'goal unique' }]);
  });

  test('with the server gone, the page says that the mark is not saved', async () => {
    const { review, page, keys, shows } = await open(classOf({ ada: {} }));
    await review.kill();
    await keys('f');
    await shows('#failure', 'not answering');
    expect(await page.innerText('#saved')).toContain('Not saved');
  });

  test('a row edited by hand stops the marker, and parts that student from the others', async () => {
    const cwd = classOf({ ada: {}, ben: {}, cy: {} });
    const { page, keys, shows } = await open(cwd);
    writeFileSync(join(cwd, 'week.marks.csv'), 'student,part,score,comment\nben,2b,0.5,Copied.\n');
    await keys('1');
    await page.waitForSelector('#clash');
    await keys('2', 'Escape');
    await shows('#notice', "the file's mark");
    expect([await page.innerText('#who h2'), await page.inputValue('#comment')]).toEqual([
      'ben',
      'Copied.',
    ]);
    await keys('Enter', 'f');
    await shows('#progress', '3 of 3');
    const { ada, ben, cy } = regrade(cwd);
    expect([ada, ben, cy].map((parts) => parts['2b'].score)).toEqual([2, 0.5, 2]);
  });

  test('an unreadable answer can be retyped as soon as the page opens', async () => {
    const { page, keys, shows } = await open(
      classOf({ ada: { '1b': 'fives and two more', '2b': '' } }),
    );
    await page.waitForSelector('#meant:focus');
    await keys('ControlOrMeta+a', ['n mod 5 = 0 or 2']);
    await shows('#trial', 'Correct');
    expect(await page.inputValue('#meant')).toBe('n mod 5 = 0 or 2');
  });

  test("one student's machine-graded part can be overridden, and that can be undone", async () => {
    const cwd = classOf({ ada: {}, ben: {} });
    const { page, keys, shows } = await open(cwd);
    await keys(']');
    await shows('#mark h2', 'Part 1a');
    await keys('/', ['ben'], 'Enter');
    await shows('#who h2', 'ben');
    await keys('s', ['7'], 'Enter');
    await shows('#notice', 'from 0 to 2');
    await keys('Backspace', ['1,5'], 'Escape');
    await shows('#status', '1.5 / 2');
    expect(marksIn(cwd)).toMatchObject([{ student: 'ben', part: '1a', score: '1.5' }]);
    await keys('z');
    await shows('#status', '2 / 2');
    await page.waitForSelector(SAVED);
    expect(regrade(cwd).ben['1a'].mark).toBeUndefined();
  });

  test("names can be hidden, a student's markup stays text, and axe finds no fault", async () => {
    const markup = '<img src=x onerror="document.title=1">';
    const file = { student: { id: 'A1', name: `Zoë ${markup}` }, answers: { '2b': markup } };
    const { page, keys } = await open(classOf({ 'zoe.json': file }));
    await keys('1', 'c', [markup], 'Escape');
    await page.waitForSelector(SAVED);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.innerText('body')).toContain(`Zoë ${markup}`);
    await keys('n');
    expect(await page.innerText('body')).not.toMatch(/Zoë|A1/);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a PDF stays open while its answers are typed in, part after part', async () => {
    const maker = await browser.newPage();
    await maker.setContent('1a. NPNNPNPNNP');
    const cwd = classOf({ 'ada.pdf': await maker.pdf() });
    await maker.close();
    const { page, keys, shows } = await open(cwd);
    const frame = await page.waitForSelector('#files iframe');
    await keys('a', ['gibberish'], 'Enter');
    await shows('#notice', "can't read that");
    await keys('ControlOrMeta+a', ['NPNNPNPNNP'], 'Enter');
    await shows('#mark h2', 'Part 1b');
    await page.waitForSelector('#files:not(.behind)');
    await page.waitForSelector(SAVED);
    expect(await frame.evaluate((element) => element.isConnected)).toBe(true);
    expect(regrade(cwd).ada).toMatchObject({ '1a': { score: 2 }, '1b': { verdict: 'unreadable' } });
  });
});
