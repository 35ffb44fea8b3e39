/**
 * Finite automata that read several natural numbers at once, in binary, lowest bit first. Each
 * number is a track, and a letter holds one bit of each: bit i of the letter is on `tracks[i]`.
 * Trailing zeros never change whether a word is accepted. State 0 is the start.
 */
import { OutOfReach, type Budget } from '../notation/evaluate/index.js';

export interface Automaton {
  readonly tracks: readonly string[];
  /** The state after `state` on `letter` is at `state * 2^tracks + letter`. */
  readonly next: readonly number[];
  readonly accepting: readonly boolean[];
}

const MAX_TRACKS = 12;

export function letterCount(tracks: readonly string[]): number {
  if (tracks.length > MAX_TRACKS) throw new OutOfReach('it has too many variables to prove');
  return 1 << tracks.length;
}

/** Builds the least automaton for a machine whose states are any values that a Map can key. */
export function explore<State>(
  tracks: readonly string[],
  start: State,
  step: (state: State, letter: number) => State,
  accepts: (state: State) => boolean,
  budget: Budget,
): Automaton {
  const letters = letterCount(tracks);
  const states = [start];
  const numbers = new Map([[start, 0]]);
  const next: number[] = [];
  for (const state of states) {
    budget.spend(4 * letters);
    for (let letter = 0; letter < letters; letter++) {
      const target = step(state, letter);
      let known = numbers.get(target);
      if (known === undefined) numbers.set(target, (known = states.push(target) - 1));
      next.push(known);
    }
  }
  return minimise({ tracks, next, accepting: states.map(accepts) }, budget);
}

/** Moore's method: split classes of states until each letter respects them. */
function minimise({ tracks, next, accepting }: Automaton, budget: Budget): Automaton {
  const letters = letterCount(tracks);
  let classes: number[] = accepting.map(Number);
  const alike = (p: number, q: number) => {
    for (let letter = 0; letter < letters; letter++) {
      if (classes[next[p * letters + letter]] !== classes[next[q * letters + letter]]) return false;
    }
    return classes[p] === classes[q];
  };
  for (let count = 0; ;) {
    budget.spend((next.length >> 2) + accepting.length);
    const members: number[] = [];
    const byHash = new Map<number, number>();
    const refined = classes.map((own, state) => {
      let hash = own;
      for (let i = state * letters; i < (state + 1) * letters; i++) {
        hash = (Math.imul(hash, 1_000_003) + classes[next[i]]) & 0x3fffffff;
      }
      for (let found; (found = byHash.get(hash)) !== undefined; hash++) {
        if (alike(members[found], state)) return found;
      }
      byHash.set(hash, members.length);
      return members.push(state) - 1;
    });
    classes = refined;
    if (members.length === count) {
      const merged: number[] = [];
      for (const state of members) {
        for (let i = state * letters; i < (state + 1) * letters; i++) merged.push(refined[next[i]]);
      }
      return { tracks, next: merged, accepting: members.map((state) => accepting[state]) };
    }
    count = members.length;
  }
}

export const constant = (truth: boolean): Automaton => ({
  tracks: [],
  next: [0],
  accepting: [truth],
});

export const complement = (automaton: Automaton): Automaton => ({
  ...automaton,
  accepting: automaton.accepting.map((accepts) => !accepts),
});

export const isEmpty = (automaton: Automaton): boolean => !automaton.accepting.includes(true);

/** For each letter over `tracks`, the letter that it shows over `some` of them. */
export function restriction(tracks: readonly string[], some: readonly string[]): number[] {
  const places = some.map((track) => tracks.indexOf(track));
  return Array.from({ length: letterCount(tracks) }, (_, letter) =>
    places.reduce((shown, place, i) => shown | (((letter >> place) & 1) << i), 0),
  );
}

export function product(kind: 'and' | 'or', x: Automaton, y: Automaton, budget: Budget): Automaton {
  const tracks = [...new Set([...x.tracks, ...y.tracks])];
  const [forX, forY] = [restriction(tracks, x.tracks), restriction(tracks, y.tracks)];
  const size = y.accepting.length;
  return explore(
    tracks,
    0,
    (pair, letter) =>
      x.next[(Math.floor(pair / size) << x.tracks.length) + forX[letter]] * size +
      y.next[((pair % size) << y.tracks.length) + forY[letter]],
    (pair) => {
      const [p, q] = [x.accepting[Math.floor(pair / size)], y.accepting[pair % size]];
      return kind === 'and' ? p && q : p || q;
    },
    budget,
  );
}

/** Joins halves, which keeps a long list of alternatives from being copied once for each. */
export function join(kind: 'and' | 'or', all: readonly Automaton[], budget: Budget): Automaton {
  if (all.length <= 1) return all[0] ?? constant(kind === 'and');
  const half = all.length >> 1;
  const halves = [all.slice(0, half), all.slice(half)].map((some) => join(kind, some, budget));
  return product(kind, halves[0], halves[1], budget);
}

/** Accepts the other tracks where some number on `hidden` would be accepted with them. */
export function project(automaton: Automaton, hidden: string, budget: Budget): Automaton {
  const place = automaton.tracks.indexOf(hidden);
  if (place < 0) return automaton;
  const { next } = automaton;
  const width = automaton.tracks.length;
  const bit = 1 << place;

  // The hidden number may be longer than the others, which then go on as zeros.
  const accepting = [...automaton.accepting];
  for (let changed = true; changed;) {
    changed = false;
    budget.spend(accepting.length);
    for (let state = accepting.length - 1; state >= 0; state--) {
      if (accepting[state]) continue;
      accepting[state] = accepting[next[state << width]] || accepting[next[(state << width) + bit]];
      changed ||= accepting[state];
    }
  }

  const subsets = new Map([['0', [0]]]);
  return explore(
    automaton.tracks.filter((track) => track !== hidden),
    '0',
    (key, letter) => {
      const full = ((letter >> place) << (place + 1)) | (letter & (bit - 1));
      const targets = new Set<number>();
      for (const state of subsets.get(key) ?? []) {
        targets.add(next[(state << width) + full]).add(next[(state << width) + full + bit]);
      }
      budget.spend(4 + 2 * targets.size);
      const subset = [...targets].sort((p, q) => p - q);
      const name = subset.join();
      subsets.set(name, subset);
      return name;
    },
    (key) => subsets.get(key)?.some((state) => accepting[state]) ?? false,
    budget,
  );
}
