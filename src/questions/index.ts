import type { Ask } from './ask.js';
import { choice } from './choice.js';
import { classify } from './classify.js';
import { grundyRule } from './grundy-rule.js';
import { grundy } from './grundy.js';
import { bestMove, legalMoves, winningMoves } from './moves.js';
import { nimSum } from './nim-sum.js';
import { number } from './number.js';
import { outcome } from './outcome.js';
import { strategy } from './strategy.js';
import { table } from './table.js';
import { written } from './written.js';

export const ASKS: readonly Ask[] = [
  outcome,
  table,
  classify,
  strategy,
  legalMoves,
  winningMoves,
  bestMove,
  nimSum,
  grundy,
  grundyRule,
  number,
  choice,
  written,
];
