/** Reads what people type. Each function throws `Unreadable` for what has no single clear meaning. */
export { readStrategy, readValueCases } from './reading/cases.js';
export { readClassification, readOutcome } from './reading/classes.js';
export { readMoves, readPosition } from './reading/moves.js';
export { readInteger, readNumber } from './reading/numbers.js';
export { readRule, readTerm } from './reading/rules.js';
export { readIntegers, readLabels } from './reading/tables.js';
