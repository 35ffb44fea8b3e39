/** The report that one student gets. */
import { feedback as feedbackStyles } from '../generated/styles.js';
import { partChip, studentReport } from '../generated/templates.js';
import type { Feedback, PartFeedback } from '../grading/result.js';
import { renderDocument } from './document.js';
import { oncePer } from './once.js';
import { labelOf, renderAnswer, renderExplanation, renderStatus, scoreOutOf } from './part.js';
import { renderCard, renderProblems } from './problems.js';
import { counted } from './wording.js';

const draw = oncePer((feedback: PartFeedback) => {
  const { part, result } = feedback;
  const label = labelOf(result);
  return {
    chip: partChip({ id: part.id, ...label, points: scoreOutOf(result).replace(' / ', '/') }),
    card: renderCard(part, {
      verdict: label.verdict,
      statusHtml: renderStatus(result),
      bodyHtml: renderAnswer(feedback) + renderExplanation(feedback),
    }),
  };
});

function notices({ result, level }: Feedback): string[] {
  const { pending, late, notes = [] } = result;
  const waiting = `A person has still to look at answers worth ${counted(pending, 'point')}`;
  return [
    level === 'format' &&
      'This report shows how each answer was read, and not whether it is right.',
    pending > 0 && `${waiting}, so this grade is not final.`,
    late &&
      `This work was ${counted(late.days, 'day')} late, which costs ${counted(late.penalty, 'point')}.`,
    ...notes,
  ].filter((notice) => typeof notice === 'string');
}

export function renderReport(feedback: Feedback): string {
  const { assignment, result, level } = feedback;
  const drawn = new Map(feedback.parts.map((part) => [part.part, draw(part)]));
  return renderDocument({
    title: `${assignment.title}: ${result.student.name ?? result.student.id}`,
    styles: [feedbackStyles],
    bodyHtml: studentReport({
      title: assignment.title,
      student: result.student,
      scored: result.score !== undefined,
      score: result.score,
      points: result.points,
      pending: result.pending,
      notices: notices(feedback),
      chipsHtml: [...drawn.values()].map(({ chip }) => chip).join(''),
      problemsHtml: renderProblems(assignment, (part) => drawn.get(part)?.card ?? '', {
        solutions: level === 'solution' ? 'open' : 'none',
      }),
    }),
  });
}
