import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { accessibilityFaults } from '../support/axe.js';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { HOMEWORK, nimgrade, scratch } from '../support/command.js';
import { RIGHT, WRONG } from '../support/homework.js';

const EVERY_INPUT = `
format: 1
id: inputs
title: Every input </script>
feedback: LEVEL
due: 2027-04-12T16:00:00-07:00
problems:
  - id: 1
    prompt: Take 1, 2 or 5.
    game: { type: subtraction, take: [1, 2, 5] }
    parts:
      - { id: a, prompt: Label., ask: table, from: 1, to: 6, points: 1, solution: Work upward. }
      - { id: b, prompt: Who wins?, ask: outcome, position: 3, points: 1 }
      - { id: c, prompt: Values., ask: grundy, from: 0, to: 3, points: 1 }
      - { id: d, prompt: Win., ask: winning-moves, position: 6, points: 1 }
      - { id: e, prompt: Broken., ask: outcome, position: 4, points: 1, void: drop }
  - id: 2
    prompt: Values.
    game: { type: wythoff }
    ask: grundy
    from: [0, 0]
    to: [1, 2]
    points: 1
  - { id: 3, prompt: Nim., game: { type: nim }, ask: outcome, position: [40, 40], points: 1 }
`;

describeInBrowser('the student page', () => {
  let browser, homework;
  const urlOf = (folder) => pathToFileURL(join(folder, 'index.html')).href;

  beforeAll(async () => {
    browser = await launchBrowser();
    homework = mkdtempSync(join(tmpdir(), 'nimgrade test-'));
    nimgrade(['handout', HOMEWORK, '--out', homework]);
  });
  afterAll(async () => {
    await browser.close();
    rmSync(homework, { recursive: true });
  });

  function everyInput(level) {
    const cwd = scratch({ 'inputs.yaml': EVERY_INPUT.replace('LEVEL', level) });
    nimgrade(['handout', 'inputs.yaml', '--out', '.'], { cwd });
    return cwd;
  }

  /** Opens a handout from its file, offline. Any error or request fails the test. */
  async function visit(folder = homework, { beforeLoad, ...options } = {}) {
    const context = await browser.newContext({ offline: true, ...options });
    const trouble = [];
    context.on('weberror', (error) => trouble.push(error.error().message));
    context.on('console', (line) => line.type() === 'error' && trouble.push(line.text()));
    context.on('request', (sent) => /^(file|blob):/.test(sent.url()) || trouble.push(sent.url()));
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    if (beforeLoad) await context.addInitScript(beforeLoad);
    const page = await context.newPage();
    await page.goto(urlOf(folder));
    return page;
  }

  const part = (page, id) => page.locator(`#part-${id}`);
  const box = (page, id) => part(page, id).getByRole('textbox').first();
  const sees = (scope, text) => scope.getByText(text).first().waitFor();
  const press = (scope, name) => scope.getByRole('button', { name }).first().click();

  async function answer(page, answers) {
    for (const [id, given] of Object.entries(answers)) {
      for (const [row, text] of [given].flat().entries()) {
        await part(page, id).getByRole('textbox').nth(row).fill(text);
      }
    }
  }

  async function checkAll(page) {
    await press(page, 'Check all');
    return page.locator('.tally').innerText();
  }

  async function download(page) {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    const path = join(scratch(), file.suggestedFilename());
    await file.saveAs(path);
    return { path, ...JSON.parse(readFileSync(path, 'utf8')) };
  }

  const open = (page, content) =>
    page.setInputFiles('#picker', join(scratch({ 'mine.json': content }), 'mine.json'));

  it('keeps work through a reload, and downloads a file that gets the score it showed', async () => {
    const page = await visit();
    const answers = { ...RIGHT, 1: WRONG[1], '4c': WRONG['4c'].slice(0, 1) };
    await page.getByLabel('Student id').fill('007');
    await answer(page, answers);
    await page.reload();

    // Of 27 points for the solver, part 1 keeps a quarter of its 4, and 4c a third of its 3.
    const summary = await checkAll(page);
    expect(summary).toMatch(/^22 \/ 35/);
    expect(summary).toMatch(/a person will mark these \(worth 8 points\)\s+3c 4b 5c/);

    const file = await download(page);
    expect(file.answers).toEqual(answers);
    await sees(page, 'You have not handed it in yet');
    const out = scratch();
    nimgrade(['grade', HOMEWORK, file.path, '--out', out]);
    const { students } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
    expect(students).toMatchObject([{ student: { id: '007' }, score: 22, pending: 8 }]);
  });

  it('shows how a rule is read and which piles it calls P, with no verdict', async () => {
    const page = await visit();
    await box(page, 1).fill('5k + 1');
    await sees(part(page, 1), 'We read this as');
    const piles = await part(page, 1).locator('.strip li:has(b)').allTextContents();
    expect(piles.slice(0, 3)).toEqual(['1P', '6P', '11P']);
    expect(await part(page, 1).innerText()).not.toMatch(/correct|True/i);
  });

  it('puts a caret where reading stopped', async () => {
    const page = await visit();
    await box(page, 1).fill('n mod 11 = @');
    expect(await part(page, 1).locator('mark').innerText()).toBe('@');
  });

  it('previews a proof with its maths set and its HTML as text', async () => {
    const page = await visit();
    await box(page, '3c').fill('<img src="https://example.org/a.png"> $2^k$');
    await part(page, '3c').locator('.proof math msup').waitFor();
    await sees(part(page, '3c').locator('.proof'), '<img src=');
  });

  it('withdraws a verdict and the total when the answer changes', async () => {
    const page = await visit();
    await box(page, '4a').fill('7');
    await checkAll(page);
    await sees(part(page, '4a'), 'Correct');
    await box(page, '4a').fill('8');
    expect(await part(page, '4a').innerText()).not.toContain('Correct');
    expect(await page.locator('#summary').innerText()).toBe('');
  });

  it('takes typing and downloads while the grader is stuck', async () => {
    const page = await visit();
    await box(page, 1).fill('n is even');
    await sees(page, 'We read this as');
    await page.workers()[0].evaluate(() => void (self.onmessage = null));
    await press(part(page, 1), 'Check');
    await box(page, '4a').fill('7');
    expect((await download(page)).answers).toMatchObject({ 1: 'n is even', '4a': '7' });
  });

  it('beats a student who plays the side that their wrong rule backs', async () => {
    const page = await visit();
    const card = part(page, 1);
    await box(page, 1).fill(WRONG[1]);
    await box(page, 1).press('Enter');
    await press(card, 'Play it out');
    // From 4 the only move is to take 1, in turns, so the second player takes the last chip.
    await sees(card, 'Your answer says that 4 is N');
    await page.keyboard.press('Enter');
    await sees(card, 'The solver plays 3 → 2. Your move.');
    await page.keyboard.press('Enter');
    await sees(card, 'The solver wins');
  });

  it('takes every kind of input from the keyboard', async () => {
    const page = await visit(everyInput('solution'));
    await part(page, '1a').locator('.entry').first().focus();
    await page.keyboard.type('nnpnnp');
    await page.getByRole('button', { name: 'Position 3: P' }).waitFor();
    await part(page, '1b')
      .getByRole('radio', { name: /Player 2/ })
      .press('Space');
    await answer(page, { '1c': ['0', '1', '2', '0'], 2: ['0', '1', '2', '1', '2', '0'] });
    await part(page, '1d').getByRole('checkbox').press('Space');
    await page.reload();
    expect(await checkAll(page)).toMatch(/^5 \/ 6/);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it('spreads a row of values, typed or pasted, over the boxes of a table', async () => {
    const page = await visit(everyInput('solution'));
    await box(page, '1c').pressSequentially('0, 1 2,0');
    await box(page, 2).fill('0 1 2 1 2 0');
    expect(await checkAll(page)).toMatch(/^2 \/ 6/);
  });

  it('gives away no solution to a part that has not been tried', async () => {
    const page = await visit(everyInput('solution'));
    await checkAll(page);
    expect(await page.locator('main').textContent()).not.toContain('Work upward');
  });

  it.each([
    ['format', /^Read, but this page does not say/m],
    ['verdict', /^0 \/ 6/],
  ])('at the %s level offers no hint and no game', async (level, summary) => {
    const page = await visit(everyInput(level));
    await part(page, '1b')
      .getByRole('radio', { name: /Player 1/ })
      .check();
    expect(await checkAll(page)).toMatch(summary);
    expect(await page.locator('.message, figure, .game:visible').count()).toBe(0);
  });

  it("shows the deadline in the student's own time", async () => {
    const page = await visit(everyInput('hint'), { timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
    expect(await page.locator('time').innerText()).toMatch(/13 April 2027.* 0?8:00/);
  });

  it('opens a UTF-16 file, and keeps the answers that fit no form as they are', async () => {
    const page = await visit();
    const answers = {
      1: { N: 'n mod 11 not in {0, 2, 4}' },
      '5b': { from: 11, to: 4 },
      '4a': 7,
      2: { P: RIGHT[2] },
    };
    await open(page, Buffer.from(`\ufeff${JSON.stringify({ answers })}`, 'utf16le'));
    await sees(part(page, '5b'), 'kept as it is');
    expect((await download(page)).answers).toMatchObject(answers);

    // What the boxes show of {"P": ...} and {"N": ...} must mean the same once it is edited.
    for (const id of [1, 2]) await box(page, id).fill(`${await box(page, id).inputValue()} `);
    expect(await checkAll(page)).toMatch(/^10 \/ 35/);
  });

  it('asks before an opened file replaces work, and says why a broken one does not', async () => {
    const page = await visit();
    await box(page, '4a').fill('7');
    await open(page, '{ "answers": {\n "4a": }');
    await sees(page, 'Line 2');

    const asked = page.waitForEvent('dialog');
    await open(page, { answers: { '4a': 8 } });
    expect((await asked).message()).toContain('4a');
    await (await asked).dismiss();
    expect((await download(page)).answers['4a']).toBe('7');
  });

  it('opens work saved in the first stored format, and keeps answers to parts now gone', async () => {
    const page = await visit(everyInput('hint'));
    const saved = { assignment: 'inputs', answers: { '1d': ['take 1'], 9: 'An old proof' } };
    await page.evaluate(
      (text) => localStorage.setItem('nimgrade:inputs', text),
      JSON.stringify(saved),
    );
    await page.reload();
    expect(await box(page, '1d').inputValue()).toBe('take 1');
    await box(page, '1d').fill('take 2');
    expect(await page.evaluate(() => localStorage.getItem('nimgrade:inputs'))).toContain(
      'An old proof',
    );
  });

  it('keeps the work on show when storage is cleared or damaged under it', async () => {
    const page = await visit();
    await box(page, '4a').fill('7');
    await page.evaluate(() => localStorage.clear());
    expect((await download(page)).answers['4a']).toBe('7');

    await page.evaluate(() => localStorage.setItem('nimgrade:homework-1', '{ "answ'));
    await box(page, '6b').fill('n is even');
    await page.reload();
    expect(await box(page, '4a').inputValue()).toBe('7');
    expect(await page.evaluate(() => localStorage['nimgrade-damaged:homework-1'])).toBe('{ "answ');
  });

  it('takes a typed move where there are too many to offer, and refuses an illegal one', async () => {
    const page = await visit(everyInput('hint'));
    const card = part(page, 3);
    await card.getByRole('radio', { name: /Player 1/ }).check();
    await press(card, 'Check');
    await press(card, 'Play it out');
    await box(page, 3).fill('40 -> 41');
    await box(page, 3).press('Enter');
    await sees(card, /not .*legal/);
    await box(page, 3).fill('40 -> 1');
    await box(page, 3).press('Enter');
    await sees(card, 'leaving (1, 1). Your move.');
    await press(card, 'Take back');
    await expect
      .poll(() => card.locator('.piles b').allTextContents(), { timeout: 30_000 })
      .toEqual(['40', '40']);
  });

  it('keeps the changes from two tabs', async () => {
    const first = await visit();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await box(first, '4a').fill('7');
    await expect.poll(() => box(second, '4a').inputValue(), { timeout: 30_000 }).toBe('7');
    await box(second, '6b').fill('n is even');
    await sees(first, '2 of 16 answered');
    expect((await download(first)).answers).toMatchObject({ '4a': '7', '6b': 'n is even' });
  });

  it.each([
    ['full', 'Storage.prototype.setItem = () => { throw new Error("full"); }'],
    [
      'forbidden',
      'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })',
    ],
  ])('warns when storage is %s, and still downloads the work', async (_, beforeLoad) => {
    const page = await visit(homework, { beforeLoad });
    await answer(page, { '4a': '7', '6b': 'n is even' });
    await sees(page, 'This browser is not saving your work');
    expect((await download(page)).answers).toMatchObject({ '4a': '7', '6b': 'n is even' });
  });

  it('erases the work when asked, for a shared computer', async () => {
    const page = await visit();
    await box(page, '4a').fill('7');
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'erase your work');
    await page.reload();
    expect(await box(page, '4a').inputValue()).toBe('');
  });

  it('has no accessibility fault with hints, a caret and a game on show', async () => {
    const page = await visit();
    await open(page, { answers: { ...WRONG, '6b': 'n is @', '6c': RIGHT['6c'] } });
    await sees(page, 'We can’t read this yet');
    await checkAll(page);
    await press(part(page, 1), 'Play it out');
    await sees(page, 'Your move');
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
