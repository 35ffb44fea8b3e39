/** Draws each kind of figure. Cells are many, so their markup is as short as HTML allows. */
import {
  binaryFigure,
  figureFrame,
  gridFigure,
  movesFigure,
  stepsFigure,
  stripFigure,
} from '../generated/templates.js';
import type { BinaryColumns, Cell, Figure, Grid, MoveList, Strip } from '../questions/figure.js';
import { escape } from './escape.js';

/** P is set in bold on a filled square, so that the pattern shows at a glance. */
const label = (text = '') => (text === 'P' ? '<b>P</b>' : `<i>${escape(text)}</i>`);

const isWrong = ({ mark }: Cell) => mark === 'first' || mark === 'differs';

const isUnconfirmed = ({ claimed, actual, mark }: Cell) => !mark && claimed && !actual;

const claimedLabel = (cell: Cell) =>
  isWrong(cell) ? `<s>${escape(cell.claimed ?? '–')}</s>` : label(cell.claimed);

const opening = (tag: string, { mark }: Cell) => (mark ? `<${tag} class=${mark}>` : `<${tag}>`);

function legend(cells: readonly Cell[], first?: string): string {
  const has = (mark: Cell['mark']) => cells.some((cell) => cell.mark === mark);
  return [
    has('first') && `Boxed: the first mistake${first ? `, at ${first}` : ''}.`,
    cells.some(isWrong) && '✗: yours is wrong, and the truth is below it.',
    has('first') && cells.some(isUnconfirmed) && 'Any later mistakes are not marked.',
    has('ungraded') && 'Hatched: not graded.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** About how many characters fit across a strip on the narrowest phone. */
const NARROWEST = 20;

function strip({ axis, cells }: Strip): string {
  const claims = cells.some((cell) => cell.claimed !== undefined);
  const truths = cells.some((cell) => cell.actual !== undefined);
  const rows = [axis, ...(claims ? ['Yours'] : []), ...(truths ? ['True'] : [])];
  const width = cells.reduce(
    (most, { position, claimed = '', actual = '' }) =>
      Math.max(most, position.length, claimed.length, actual.length),
    2,
  );
  const lines = Math.ceil(cells.length / Math.max(1, Math.floor(NARROWEST / (width + 2))));
  const first = cells.find((cell) => cell.mark === 'first');
  return stripFigure({
    width,
    gutterWidth: Math.max(2, ...rows.map(({ length }) => length)),
    rowNames: rows.join(', '),
    // The strip wraps to any width, so the rows' names are repeated down its side, then clipped.
    gutterHtml: `<p>${rows.map(escape).join('\n')}`.repeat(lines),
    rowCount: rows.length,
    cellsHtml: cells
      .map(
        (cell) =>
          opening('li', cell) +
          escape(cell.position) +
          (claims ? claimedLabel(cell) : '') +
          (truths ? label(cell.actual) : ''),
      )
      .join(''),
    legend: legend(cells, first && `${axis} = ${first.position}`),
  });
}

function gridCell(cell: Cell): string {
  const shown = isWrong(cell) ? cell.actual : (cell.actual ?? cell.claimed);
  const text = shown === 'P' ? label(shown) : escape(shown ?? '');
  return opening('td', cell) + (isWrong(cell) ? claimedLabel(cell) : '') + text;
}

const grid = (figure: Grid): string =>
  gridFigure({
    ...figure,
    rows: figure.rows.map(({ label, cells }) => ({
      label,
      cellsHtml: cells.map(gridCell).join(''),
    })),
    legend: legend(figure.rows.flatMap((row) => row.cells)),
  });

function binary({ rows, sum }: BinaryColumns): string {
  const columns = ({ label, bits }: BinaryColumns['sum']) => ({
    label,
    bits: [...bits].map((bit, place) => ({ bit, odd: sum.bits[place] === '1' })),
  });
  return binaryFigure({
    rows: rows.map(columns),
    sum: columns(sum),
    anyOdd: sum.bits.includes('1'),
  });
}

const MOVE_LABELS = {
  found: { verdict: 'correct', word: '✓ Found' },
  right: { verdict: 'correct', word: '✓ Right' },
  missed: { verdict: 'partial', word: '○ Missed' },
  wrong: { verdict: 'incorrect', word: '✗ Wrong' },
};

const moveList = ({ moves }: MoveList): string =>
  movesFigure({
    marked: moves.flatMap((move) =>
      move.status === 'other' ? [] : { ...move, ...MOVE_LABELS[move.status] },
    ),
    others: moves.filter((move) => move.status === 'other'),
  });

function drawing(figure: Figure): string {
  switch (figure.kind) {
    case 'strip':
      return strip(figure);
    case 'grid':
      return grid(figure);
    case 'binary':
      return binary(figure);
    case 'moves':
      return moveList(figure);
    case 'steps':
      return stepsFigure(figure);
  }
}

export const renderFigures = (figures: readonly Figure[]): string =>
  figures
    .map((figure) => figureFrame({ caption: figure.caption, drawingHtml: drawing(figure) }))
    .join('');
