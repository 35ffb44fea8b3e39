/** The class page: what needs attention, then the scores, the students and each part's mistakes. */
import { VERDICTS, type Verdict } from '../assignment/spec.js';
import { groupBy } from '../common/order.js';
import { counted, grouped } from '../common/text.js';
import * as code from '../generated/class-page.js';
import { classPage } from '../generated/styles.js';
import { classOverview, mistakeList } from '../generated/templates.js';
import { rounded } from '../grading/points.js';
import type { ClassOverview, Mistake, PartStatistics } from '../grading/result.js';
import { linkTo, renderRow } from './class-table.js';
import { renderDocument } from './document.js';
import { pointsPossible, VERDICT_LABELS } from './wording.js';

/** Later rows wait in a template, since a browser takes many seconds to lay out thousands. */
const FIRST_ROWS = 400;
const MAX_OPEN_ITEMS = 10;
const COMMON_MISTAKES = 4;
const MAX_MISTAKES = 50;
const MAX_BINS = 10;
const TALLEST_BAR_REM = 7;

function attentionGroups({ attention, students }: ClassOverview) {
  const reports = new Map(students.map((student) => [student.source, student]));
  const linked = attention.map((item) => {
    const student = reports.get(item.source);
    return { ...item, href: student && linkTo(student) };
  });
  return [...groupBy(linked, ({ code }) => code)].map(([code, items]) => ({
    heading: code[0].toUpperCase() + code.slice(1).replaceAll('-', ' '),
    count: grouped(items.length),
    open: items.length <= MAX_OPEN_ITEMS,
    items,
  }));
}

function histogram(scores: readonly number[], points: number) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(points / MAX_BINS)));
  const width = power * ([1, 2, 5].find((step) => step * power * MAX_BINS >= points) ?? 10);
  const counts = new Array<number>(Math.max(1, Math.ceil(points / width))).fill(0);
  for (const score of scores) counts[Math.min(counts.length - 1, Math.floor(score / width))]++;
  return counts.map((count, bin) => ({
    count: grouped(count),
    height: rounded((TALLEST_BAR_REM * count) / Math.max(1, ...counts)),
    range: `${bin * width}–${Math.min(points, (bin + 1) * width)}`,
  }));
}

function averages(scores: readonly number[], points: number) {
  if (scores.length === 0) return [];
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const mean = sorted.reduce((sum, score) => sum + score) / sorted.length;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return [
    { name: `Mean, out of ${points}`, value: rounded(mean) },
    { name: 'Median', value: rounded(median) },
  ];
}

const renderMistakes = (mistakes: readonly Mistake[]) =>
  mistakes.length === 0
    ? ''
    : mistakeList({
        mistakes: mistakes.map(({ count, summary, readAs }) => ({
          count: grouped(count),
          summary,
          example: !summary.includes(readAs) && readAs,
        })),
      });

const labelled = (verdict: Verdict) => ({ verdict, ...VERDICT_LABELS[verdict] });

function partView({ id, points, mean, verdicts, mistakes }: PartStatistics) {
  const rarer = mistakes.slice(COMMON_MISTAKES, MAX_MISTAKES);
  const unlisted = mistakes.length > MAX_MISTAKES;
  return {
    id,
    mean: mean === undefined ? 'No scores yet' : `Mean ${rounded(mean)} / ${points}`,
    verdicts: VERDICTS.filter((verdict) => verdicts[verdict]).map((verdict) => ({
      ...labelled(verdict),
      count: verdicts[verdict],
    })),
    commonHtml: renderMistakes(mistakes.slice(0, COMMON_MISTAKES)),
    rarerHtml: renderMistakes(rarer),
    rarer:
      counted(rarer.length, 'rarer mistake') +
      (unlisted ? `, of ${grouped(mistakes.length - COMMON_MISTAKES)}` : ''),
  };
}

export function renderClassPage(overview: ClassOverview): string {
  const { assignment, students, parts } = overview;
  const points = pointsPossible(assignment);
  const scores = students.flatMap(({ score }) => score ?? []);
  const waiting = students.filter(({ pending }) => pending > 0).length;
  const rows = students.map(renderRow);
  return renderDocument({
    title: `${assignment.title}: the class`,
    styles: [classPage],
    code,
    bodyHtml: classOverview({
      title: assignment.title,
      facts: [
        { name: 'Students', value: grouped(students.length) },
        { name: 'Final grades', value: grouped(students.length - waiting) },
        ...averages(scores, points),
      ],
      attention: attentionGroups(overview),
      waiting: waiting > 0 && `Answers from ${counted(waiting, 'student')} wait for a person.`,
      anyStudents: students.length > 0,
      bins: histogram(scores, points),
      firstRowsHtml: rows.slice(0, FIRST_ROWS).join(''),
      laterRowsHtml: rows.slice(FIRST_ROWS).join(''),
      legend: VERDICTS.filter((verdict) => parts.some((part) => part.verdicts[verdict])).map(
        labelled,
      ),
      parts: parts.map(partView),
    }),
  });
}
