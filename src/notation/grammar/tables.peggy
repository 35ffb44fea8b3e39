// Tables of labels or numbers, and single numbers.

StartLabels
  = classes:Class|1.., Break| End { return { classes }; }
  / classes:Pair|1.., Gap| End { return { classes, complete: true }; }
  / Gap labels:(@(Mark / Blank) Gap)+ End { return { labels }; }

Class
  = outcome:Mark "position "? (": " / "= " / "is " / "at " / "for ")* members:(Members / Others { return null; }) { return { outcome, members }; }
  / members:(Members / Others { return null; }) "is "? outcome:Mark "position "? &{ return !members || members.length > 1 || text().includes(' is '); } { return { outcome, members }; }

Members = ("none " / "{ } " / "[ ] ") { return []; } / ("{ " / "[ ") @MemberList Close / MemberList

MemberList = (@Coordinates !(": " / "is "))|1.., Comma "and "?| / Coordinates|1.., Comma "and "?|

Pair = position:Coordinates (": " / "= " / "-> " / "- " / "is ")? outcome:Mark { return { outcome, members: [position] }; }

Mark = "a "? letter:[PNpn] " " { return letter.toUpperCase(); }

Blank = ("? " / "_ ") { return undefined; }

Gap = (", " / "; " / "| " / "/ " / Open / Close)*

StartIntegers = Gap @(@(Whole / Blank) Gap)+ End

Whole = minus:"- "? value:Integer { return minus ? -value : value; }

StartNumber = (("nimsum " / "g " (Open Coordinates|1.., ", "| Close)? / "number " / Letter) ("= " / "is " / ": "))? @Numeral|1.., "= " / "or " / ", " / "ie " / "( "| ") "? End

// Each numeral of "101 in binary = 5" must be the same number.
Numeral
  = digits:("binary " @Bits / @Bits ("in "? "binary " / "( " "in "? "binary ) " / "_ " ("2 " / "{ 2 } ") / "b ") / "( " @Bits ") " "_ "? "2 ") {
      return number(BigInt(`0b${digits}`).toString());
    }
  / "* "? @(digits:$([0-9]+ ("." [0-9]+)?) " " &(End / "= " / "( " / ") " / "in " / "or " / ", " / "ie ") { return number(digits); } / Xor)

Bits = @$[01]+ " "
