import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { GradedPart } from '../../grading/grade-part.js';
import { asTyped } from '../../grading/reveal.js';
import { ANSWERS_LIMIT, decodeText } from '../files.js';
import { isJson, type SentFile } from '../submissions/sent-file.js';
import type { Submission } from '../submissions/submission.js';

/** What a lenient parser finds for a part in a broken file. It counts only if a marker accepts it. */
function salvage(file: SentFile, part: string): string {
  try {
    const text = decodeText(file.read(ANSWERS_LIMIT));
    const node = findNodeAtLocation(parseTree(text)!, ['answers', part]);
    if (!node || node.type === 'null') return '';
    const source = text.slice(node.offset, node.offset + node.length);
    // The parser's own value would lack the lone backslashes of TeX, a common reason to be here.
    return node.type === 'string'
      ? source.replace(/^"|"$/g, '').replace(/\\(["\\])/g, '$1')
      : source;
  } catch {
    return '';
  }
}

/** The text that a marker starts from, for an answer that the solver could judge if retyped. */
export function retypeStart(
  { part, verdict, answer }: GradedPart,
  { attempt }: Submission,
): string | undefined {
  if (verdict !== 'unreadable' || part.question.input.kind === 'text') return undefined;
  if (answer !== undefined) return asTyped(answer);
  return isJson(attempt.file) ? salvage(attempt.file, part.id) : '';
}
