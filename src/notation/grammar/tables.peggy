// Tables of labels or numbers, and single numbers.

StartLabels
  = classes:Pair|2.., Gap| End { return { classes, complete: true }; }
  / classes:Class|1.., Break| End { return { classes }; }
  / Gap labels:(@(Mark / Blank) Gap)+ End { return { labels }; }

Pair = position:Coordinates (LinkWord / "- ")? outcome:Mark {
  return { outcome, members: [position] };
}

Class
  = outcome:Mark LinkWord* members:Members { return { outcome, members }; }
  / members:Members "is " outcome:Mark { return { outcome, members }; }

// `null` is all the other positions.
Members
  = Others { return null; }
  / ("none " / "{ } " / "[ ] ") { return []; }
  / ("{ " / "[ ") @MemberList Close
  / MemberList

MemberList = Coordinates|1.., Comma "and "?|

Mark = "a "? letter:[PNpn] " " "position "? { return letter.toUpperCase(); }

Blank = ("? " / "_ ") { return undefined; }

Gap = (", " / "; " / "| " / "/ " / Open / Close)*

StartIntegers = Gap @(@(Entry / Blank) Gap)+ End

// "0120" is a run of digits, and no number.
Entry = minus:"- "? !("0" [0-9]) value:Integer { return minus ? -value : value; }

// The numerals of "101 in binary = 5" must all be the same number.
StartNumber
  = (Quantum ("= " / "is " / ": "))? @Numeral|1.., "= " / "or " / ", " / "ie " / "( "| ") "? End

Quantum = "nimsum " / "g " (Open Coordinates|1.., ", "| Close)? / "number " / Letter

Numeral
  = bits:Binary { return number(BigInt(`0b${bits}`).toString()); }
  / "0" Bits { return node('padded'); }
  / "0"+ &[1-9] @Number
  / "* "? @Xor

Binary
  = "binary " @Bits
  / &("0" Bits "= ") @Bits
  / @Bits ("in "? "binary " / "( " "in "? "binary ) " / "_ " ("2 " / "{ 2 } ") / "b ")
  / "( " @Bits ") " "_ "? "2 "

Bits = @$[01]+ " "
