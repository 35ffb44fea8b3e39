import type { Verdict } from '../../assignment/spec.js';
import type { Feedback } from '../../grading/result.js';
import { outline, type PartOutline } from './outline.js';

const [BOLD, DIM, RED, GREEN, YELLOW] = [1, 2, 31, 32, 33];

const LOOKS: Record<Verdict, readonly [sign: string, style: number]> = {
  correct: ['✓', GREEN],
  partial: ['~', YELLOW],
  incorrect: ['✗', RED],
  blank: ['-', YELLOW],
  unreadable: ['?', YELLOW],
  pending: ['·', DIM],
  withheld: ['·', DIM],
  error: ['!', RED],
};

/** A line a part, with its reasons beneath. */
export function renderText(feedback: Feedback, colour: boolean): string {
  const { title, parts, closing } = outline(feedback);
  const paint = (style: number, text: string) => (colour ? `\x1b[${style}m${text}\x1b[0m` : text);
  const widest = (column: 'id' | 'label' | 'score') =>
    Math.max(...parts.map((part) => part[column].length));

  const lines = ({ id, verdict, label, score, gist, details }: PartOutline) => {
    const [sign, style] = LOOKS[verdict];
    const columns = [
      `${paint(style, sign)} ${id.padEnd(widest('id'))}`,
      paint(style, label.padEnd(widest('label'))),
      score.padStart(widest('score')),
      gist,
    ];
    const indent = ' '.repeat(widest('id') + 4);
    return [columns.filter(Boolean).join('  ').trimEnd(), ...details.map((line) => indent + line)];
  };

  const [total, ...notes] = closing;
  return [paint(BOLD, title), '', ...parts.flatMap(lines), '', paint(BOLD, total), ...notes].join(
    '\n',
  );
}
