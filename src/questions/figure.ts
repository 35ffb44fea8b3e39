/** Explanations as plain data. Views draw each kind without knowing the game or the ask. */

/** One position in a strip or a grid. A label is "P", "N", a Grundy value or a short move. */
export interface Cell {
  /** The student's label, where they gave one. */
  readonly claimed?: string;
  /** The true label, where the feedback level shows it. */
  readonly actual?: string;
  /** `first`: the first difference. `differs`: a later one. `ungraded`: it costs no marks. */
  readonly mark?: 'first' | 'differs' | 'ungraded';
}

export interface Strip {
  readonly kind: 'strip';
  readonly caption: string;
  /** What the positions are, such as "n" or "(a, b, c)". */
  readonly axis: string;
  readonly cells: readonly (Cell & { readonly position: string })[];
}

export interface Grid {
  readonly kind: 'grid';
  readonly caption: string;
  readonly rowAxis: string;
  readonly columnAxis: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly label: string; readonly cells: readonly Cell[] }[];
}

/** Numbers in binary, all of one width, over their nim-sum. */
export interface BinaryColumns {
  readonly kind: 'binary';
  readonly caption: string;
  readonly rows: readonly { readonly label: string; readonly bits: string }[];
  readonly sum: { readonly label: string; readonly bits: string };
}

export interface ListedMove {
  readonly text: string;
  /** `other`: a legal move that the question does not ask for and the student rightly left out. */
  readonly status: 'found' | 'missed' | 'wrong' | 'right' | 'other';
  readonly note?: string;
}

export interface MoveList {
  readonly kind: 'moves';
  readonly caption: string;
  /** `right` is a sought move that was not owed: one in an answer key, or another best move. */
  readonly moves: readonly ListedMove[];
}

export interface Steps {
  readonly kind: 'steps';
  readonly caption: string;
  readonly steps: readonly string[];
}

export type Figure = Strip | Grid | BinaryColumns | MoveList | Steps;
