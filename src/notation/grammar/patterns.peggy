// A round of labels or of values that repeats for ever.

Repeating = Repeats @Word / !Repeats @word:Word &{ return word.isEndless; }

Word = Pattern entries:(Labels / Open @Labels Close) notes:Notes {
  return node('repeating', { entries, ...notes });
}

Labels = (@[PN] " ")|2.., Comma|

Cycle = Repeats @Round / !Repeats @round:Round &{ return round.isEndless; }

Round = Pattern entries:(Numbers / Open @Numbers Close) notes:Notes {
  return node('repeating', { entries, ...notes });
}

Numbers = Integer|2.., Comma| / digits:Digits { return [...digits].map(BigInt); }

Repeats = Pattern "repeating "

Pattern = ("pattern " / "is " / "of " / ": ")*

// With dots alone, the entries are more than one round.
Notes = notes:(Comma Open? @Note ") "?)* {
  const { dots, repeats, from = null, period = null } = Object.assign({}, ...notes);
  return { isEndless: dots || repeats, dots: Boolean(dots && !repeats), from, period };
}

Note
  = Dots { return { dots: true }; }
  / ("and "? "then "? "repeating " "forever "? / "^ "? "* ") { return { repeats: true }; }
  / Starting (Letter "= " / "pile ")? from:Number ("on " / "onwards ")? { return { from }; }
  / ("with "? "period " / "all ") period:Number { return { period }; }
