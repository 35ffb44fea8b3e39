/** What the marking page and the `review` server say to each other. A student is an index. */

/** A mark as its marker edits it. With every field empty, it is no mark. */
export interface Draft {
  /** Set by hand. Null leaves the score to the ticked rubric items, or to the solver. */
  readonly score: number | null;
  readonly rubric: readonly string[];
  readonly comment: string;
  /** What the student meant, for the solver to judge. */
  readonly answer: string;
}

export const NO_MARK: Draft = { score: null, rubric: [], comment: '', answer: '' };

/** Whether it settles the part's score. */
export const decides = ({ score, rubric, answer }: Draft): boolean =>
  score !== null || rubric.length > 0 || answer !== '';

/** How one answer stands, by the marks files on disk. */
export interface Standing {
  /** This marker's own mark. */
  readonly draft: Draft;
  readonly waiting: boolean;
  readonly statusHtml: string;
  /** Of other markers' marks, and of marks for an answer that has since changed. */
  readonly notes: readonly string[];
}

/** Students whose answers to one part are identical, and so are marked as one. */
export interface Item {
  readonly part: string;
  readonly students: readonly number[];
  readonly standing: Standing;
  /** Where the solver has nothing that it can read: the text to start retyping from. */
  readonly retype?: string;
}

/** One part through the class, or else every part of the files that can't be read. */
export interface Queue {
  readonly id: string;
  readonly label: string;
  /** How many students' answers need a person, and how many of those still wait. */
  readonly needed: number;
  readonly waiting: number;
}

export interface PartSheet {
  readonly id: string;
  readonly points: number;
  readonly written: boolean;
  readonly questionHtml: string;
  readonly rubric: readonly { id: string; points: number; textHtml: string }[];
  /** Each distinct line of the comments so far. */
  readonly comments: readonly string[];
}

export interface Session {
  readonly marker: string;
  readonly students: readonly { readonly id: string; readonly name?: string }[];
  readonly parts: readonly PartSheet[];
  readonly queues: readonly Queue[];
}

export interface Card {
  readonly answerHtml: string;
  /** The same for every part of one student's, so that an open PDF keeps its place. */
  readonly filesHtml: string;
}

export interface Change {
  readonly part: string;
  readonly students: readonly number[];
  readonly marker: string;
  /** The mark that the page last saw on disk. If the file now says otherwise, nothing is written. */
  readonly was: Draft;
  readonly draft: Draft;
}

export interface Saved {
  /** Where nothing was written: a student whose mark in the file is not the one expected. */
  readonly clash?: number;
  readonly standing: Standing;
  readonly queues: readonly Queue[];
}

export interface Api {
  session(request: object): Session;
  items(request: { queue: string }): Item[];
  card(request: { part: string; student: number }): Card;
  judge(request: { part: string; answer: string }): { readable: boolean; html: string };
  save(change: Change): Saved;
}
