/** One file that a student sent, read as far as it can be. */
import type { Assignment } from '../../assignment/assignment.js';
import { InputError, type Fault } from '../../assignment/fault.js';
import { mayCostMarks, readAnswers } from '../../grading/answers.js';
import type { Student } from '../../grading/result.js';
import type { Json } from '../../notation/json.js';
import { some } from '../attention.js';
import { ANSWERS_LIMIT, decodeText, MIB } from '../files.js';
import { isJson, mayHoldAnswers, type SentFile } from './sent-file.js';

export interface Attempt<File extends SentFile = SentFile> {
  readonly file: File;
  /** Absent where the file can't be read. */
  readonly answers?: () => ReadonlyMap<string, Json>;
  /** Why it can't be. */
  readonly problem?: string;
  /** Who the file says it is from. */
  readonly claimed?: Partial<Student>;
  /** `costly` where an answer went ungraded. */
  readonly warnings: readonly { readonly text: string; readonly costly: boolean }[];
}

// Past this many bytes of files, answers are read again when wanted, so no class can fill memory.
const KEPT_BYTES = 32 * MIB;
const LONGEST_TEXT = 400;

/** Copies as well: a slice of a string keeps the whole file's text alive. */
const clip = (text: string): string =>
  structuredClone(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);

const located = ({ line, column, message }: Fault): string =>
  clip(`Line ${line}, column ${column}: ${message}`);

function describe(error: unknown): string {
  if (!(error instanceof InputError)) return `The grader failed on this file (${String(error)}).`;
  return error.faults.length > 0 ? some(error.faults.map(located), 3) : clip(error.message);
}

export type AttemptReader = <File extends SentFile>(file: File) => Attempt<File>;

export function attemptReader(assignment: Assignment): AttemptReader {
  let bytesRead = 0;
  const parse = (file: SentFile, bytes = file.read(ANSWERS_LIMIT)) =>
    readAnswers(decodeText(bytes), assignment, file.source);
  const keeping = (answers: ReadonlyMap<string, Json>) => () => answers;
  const rereading = (file: SentFile) => () => parse(file).answers;

  return (file) => {
    const notJson = { file, problem: `${file.name} is not a JSON answers file.`, warnings: [] };
    if (!mayHoldAnswers(file)) return notJson;
    try {
      const bytes = file.read(ANSWERS_LIMIT);
      const { student: { id, name } = {}, answers, warnings } = parse(file, bytes);
      bytesRead += bytes.length;
      return {
        file,
        answers: bytesRead <= KEPT_BYTES ? keeping(answers) : rereading(file),
        claimed: { id: clip(id ?? '') || undefined, name: clip(name ?? '') || undefined },
        warnings: warnings.map((fault) => ({ text: located(fault), costly: mayCostMarks(fault) })),
      };
    } catch (error) {
      return isJson(file) ? { file, problem: describe(error), warnings: [] } : notJson;
    }
  };
}

/** Whether it was meant as an answers file, and is no PDF or other paper sent along. */
export const isAnswersFile = ({ file, answers }: Attempt): boolean =>
  answers !== undefined || isJson(file);
