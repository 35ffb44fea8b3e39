import { canonicalJson } from '../notation/json.js';
import { cheatingNim } from './cheating-nim.js';
import { custom } from './custom.js';
import { dynamicSubtraction } from './dynamic-subtraction.js';
import type { Game, GameSpec, GameType } from './game.js';
import { grundysGame } from './grundys-game.js';
import { laskersNim } from './laskers-nim.js';
import { nim } from './nim.js';
import { dawsonsChess, kayles, octal } from './octal.js';
import { subtraction } from './subtraction.js';
import { sum } from './sum.js';
import { wythoff } from './wythoff.js';

export const GAME_TYPES: readonly GameType[] = [
  subtraction,
  nim,
  cheatingNim,
  dynamicSubtraction,
  octal,
  kayles,
  dawsonsChess,
  laskersNim,
  grundysGame,
  wythoff,
  sum,
  custom,
];

/** Makes games from specs that fit the schema. The same rules give one game, solved once. */
export function gameMaker(): (spec: GameSpec) => Game {
  const made = new Map<string, Game>();
  return function create(spec) {
    const key = canonicalJson({ play: 'normal', ...spec });
    const type = GAME_TYPES.find((each) => each.type === spec.type);
    if (!type) throw new Error(`There is no game of type "${spec.type}".`);
    const game = made.get(key) ?? type.create(spec, create);
    made.set(key, game);
    return game;
  };
}
