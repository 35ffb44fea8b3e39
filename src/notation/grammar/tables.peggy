// Tables of labels or numbers, and single numbers.

StartLabels
  = classes:Pair|2.., Gap| End { return { classes, complete: true }; }
  / classes:Class|1.., Break| End { return { classes }; }
  / Gap labels:(@(Mark / Blank) Gap)+ End { return { labels }; }

Class
  = outcome:Mark "position "? (": " / "= " / "is " / "at " / "for ")* members:(Members / Others { return null; }) { return { outcome, members }; }
  / Others "is "? outcome:Mark "position "? { return { outcome, members: null }; }
  / members:Members "is " outcome:Mark "position "? { return { outcome, members }; }

Members = ("none " / "{ } " / "[ ] ") { return []; } / ("{ " / "[ ") @MemberList Close / MemberList

MemberList = Coordinates|1.., Comma "and "?|

Pair = position:Coordinates (": " / "= " / "-> " / "- " / "is ")? outcome:Mark { return { outcome, members: [position] }; }

Mark = "a "? letter:[PNpn] " " { return letter.toUpperCase(); }

Blank = ("? " / "_ ") { return undefined; }

Gap = (", " / "; " / "| " / "/ " / Open / Close)*

StartIntegers = Gap @(@(Whole / Blank) Gap)+ End

// "0120" is a run of digits, and no number.
Whole = minus:"- "? !("0" [0-9]) value:Integer { return minus ? -value : value; }

StartNumber = (("nimsum " / "g " (Open Coordinates|1.., ", "| Close)? / "number " / Letter) ("= " / "is " / ": "))? @Numeral|1.., "= " / "or " / ", " / "ie " / "( "| ") "? End

// Each numeral of "101 in binary = 5" must be the same number.
Numeral
  = digits:("binary " @Bits / &("0" Bits "= ") @Bits / @Bits ("in "? "binary " / "( " "in "? "binary ) " / "_ " ("2 " / "{ 2 } ") / "b ") / "( " @Bits ") " "_ "? "2 ") {
      return number(BigInt(`0b${digits}`).toString());
    }
  / "0" Bits { return node('padded'); }
  / "* "? @(digits:$([0-9]+ ("." [0-9]+)?) " " &(End / "= " / "( " / ") " / "in " / "or " / ", " / "ie ") { return number(digits); } / Xor)

Bits = @$[01]+ " "
