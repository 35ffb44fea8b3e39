/** The results file of a Gradescope autograder. Gradescope renders HTML unless told it has text. */
import type { Feedback } from '../../grading/result.js';
import { plain } from '../terminal.js';
import { outline } from './outline.js';

const asText = (text: string) => ({ output: plain(text), output_format: 'text' });

export function gradescopeResults(feedback: Feedback, warnings: readonly string[]): object {
  const { parts, closing } = outline(feedback);
  const { score } = feedback.result;
  const placeholder = score === undefined ? ['The 0 shown here is not your grade.'] : [];
  return {
    // Gradescope refuses results that have no score.
    score: score ?? 0,
    ...asText([...closing, ...placeholder, ...warnings].join('\n')),
    tests: parts.map(({ id, standing, text }, index) => {
      const { score, points } = feedback.parts[index].result;
      return {
        name: `Part ${id}`,
        // A test with no score and no status is shown as neither passed nor failed.
        ...(standing !== 'open' && { status: standing }),
        ...(standing !== 'open' && score !== undefined && { score, max_score: points }),
        ...asText(text),
        visibility: 'visible',
      };
    }),
  };
}

export const gradescopeFailure = (reason: string): object => ({
  score: 0,
  ...asText(`Your answers file can't be read. Mend it and submit again.\n${reason}`),
});
