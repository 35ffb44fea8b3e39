/** The report that one student gets. */
import type { Assignment } from '../assignment/assignment.js';
import { oncePer } from '../common/remember.js';
import { counted } from '../common/text.js';
import { feedback as feedbackStyles } from '../generated/styles.js';
import { partChip, reportHeading, studentReport } from '../generated/templates.js';
import { total } from '../grading/points.js';
import type { Feedback, PartFeedback } from '../grading/result.js';
import { renderDocument } from './document.js';
import { escape } from './escape.js';
import { labelOf, renderAnswer, renderExplanation, renderStatus, scoreOutOf } from './part.js';
import { renderCard, renderProblems } from './problems.js';

const encoder = new TextEncoder();
const encode = (html: string): Uint8Array => encoder.encode(html);

const draw = oncePer((feedback: PartFeedback) => {
  const { part, result } = feedback;
  const label = labelOf(result);
  return {
    chip: partChip({ id: part.id, ...label, points: scoreOutOf(result).replace(' / ', '/') }),
    card: encode(
      renderCard(part, {
        verdict: label.verdict,
        statusHtml: renderStatus(result),
        bodyHtml: renderAnswer(feedback) + renderExplanation(feedback),
      }),
    ),
  };
});

function notices({ result, level }: Feedback): string[] {
  const { pending, late, notes = [] } = result;
  const unjudged = total(
    result.parts.map(({ verdict, points }) => (verdict === 'withheld' ? points : 0)),
  );
  const cost = late?.penalty ? `, which costs ${counted(late.penalty, 'point')}` : '';
  const waiting = `A person has still to look at answers worth ${counted(pending, 'point')}`;
  return [
    level === 'format' &&
      'This report shows how each answer was read, and not whether it is right.',
    pending > 0 && `${waiting}, so this grade is not final.`,
    level !== 'format' &&
      unjudged > 0 &&
      `The score leaves out answers worth ${counted(unjudged, 'point')}, which were read but not judged.`,
    late && `This work was ${counted(late.days, 'day')} late${cost}.`,
    ...notes,
  ].filter((notice) => typeof notice === 'string');
}

/** Markdown never passes a NUL on, so none comes from the assignment. */
const GAP = '\0';

/** All that the reports of one assignment share, cut where the title, the heading and each part go. */
const frame = (solutions: 'open' | 'none') =>
  oncePer((assignment: Assignment) =>
    renderDocument({
      title: GAP,
      styles: [feedbackStyles],
      bodyHtml: studentReport({
        headingHtml: GAP,
        problemsHtml: renderProblems(assignment, () => GAP, { solutions }),
      }),
    })
      .split(GAP)
      .map(encode),
  );

const [withSolutions, withoutSolutions] = [frame('open'), frame('none')];

function join(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

/** The report in UTF-8. Encoding costs more than drawing, so shared pieces are kept encoded. */
export function encodeReport(feedback: Feedback): Uint8Array {
  const { assignment, result, level } = feedback;
  const drawn = feedback.parts.map(draw);
  const heading = reportHeading({
    title: assignment.title,
    student: result.student,
    scored: result.score !== undefined,
    // Where nothing is marked yet, a large 0 would look like a grade.
    score: result.pending > 0 && result.pending === result.points ? '–' : result.score,
    points: result.points,
    pending: result.pending,
    notices: notices(feedback),
    chipsHtml: drawn.map(({ chip }) => chip).join(''),
  });
  const fillings = [
    encode(escape(`${assignment.title}: ${result.student.name ?? result.student.id}`)),
    encode(heading),
    ...drawn.map(({ card }) => card),
  ];
  const [start, ...rest] = (level === 'solution' ? withSolutions : withoutSolutions)(assignment);
  const pieces = [start];
  rest.forEach((piece, gap) => pieces.push(fillings[gap], piece));
  return join(pieces);
}

export const renderReport = (feedback: Feedback): string =>
  new TextDecoder().decode(encodeReport(feedback));
