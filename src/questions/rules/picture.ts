/** A strip or a grid of the positions around a counterexample, or of the first few. */
import { showPosition } from '../../games/position.js';
import { ifInReach } from '../../notation/evaluate/index.js';
import { range } from '../../notation/evaluate/integers.js';
import type { Cell, Figure } from '../figure.js';
import type { Domain, Point } from './domain.js';

export interface Labelling {
  readonly claimed?: (point: Point) => string | undefined;
  readonly actual?: (point: Point) => string | undefined;
  /** By default, whether the two labels differ. */
  readonly isWrong?: (point: Point) => boolean;
}

const [STRIP, COLUMNS, ROWS, TUPLES] = [24n, 17n, 9n, 12];

/** From 0 if that shows `focus`, else with `focus` in the middle. */
function window(focus: bigint, width: bigint): bigint[] {
  const start = focus < width - 2n ? 0n : focus - width / 2n;
  return [...range(start, start + width - 1n)];
}

function firstTuples(domain: Domain, focus?: readonly bigint[]): (readonly bigint[])[] {
  const found = domain.smallest.slice(0, TUPLES).map(({ coordinates }) => coordinates);
  const isShown = !focus || found.some((each) => each.join() === focus.join());
  return isShown ? found : [...found.slice(0, -1), focus];
}

/** With `onlyFirst`, as at `hint`, the true label shows at the counterexample and nowhere else. */
export function picture(
  caption: string,
  domain: Domain,
  { claimed, actual, isWrong }: Labelling,
  { first, onlyFirst }: { first?: Point; onlyFirst?: boolean } = {},
): Figure {
  function cell(coordinates: readonly bigint[]): Cell {
    const point = domain.pointAt(coordinates);
    if (!ifInReach(() => domain.isGraded(point))) return { mark: 'ungraded' };
    const own = ifInReach(() => claimed?.(point));
    const isFirst = coordinates.join() === first?.coordinates.join();
    if (onlyFirst && !isFirst) return { claimed: own };
    const truth = ifInReach(() => actual?.(point));
    const differs = ifInReach(() => isWrong?.(point) ?? (!!own && !!truth && own !== truth));
    return {
      claimed: own,
      actual: truth,
      mark: isFirst ? 'first' : differs ? 'differs' : undefined,
    };
  }

  const { free } = domain;
  const focus = (first ?? domain.smallest.at(0))?.coordinates ?? free.map(() => 0n);
  if (free.length === 2) {
    const columns = window(focus[0], COLUMNS);
    const rows = window(focus[1], ROWS)
      .map((y) => ({ label: String(y), cells: columns.map((x) => cell([x, y])) }))
      .filter(({ cells }) => cells.some(({ mark }) => mark !== 'ungraded'));
    return {
      kind: 'grid',
      caption,
      columnAxis: free[0],
      rowAxis: free[1],
      columns: columns.map(String),
      rows,
    };
  }
  const isRow = free.length === 1;
  const shown = isRow
    ? window(focus[0], STRIP).map((n) => [n])
    : firstTuples(domain, first?.coordinates);
  return {
    kind: 'strip',
    caption,
    axis: isRow ? free[0] : `(${free.join(', ')})`,
    cells: shown.map((each) => ({ position: showPosition(isRow ? each[0] : each), ...cell(each) })),
  };
}
