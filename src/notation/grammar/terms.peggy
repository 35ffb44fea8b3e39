// Arithmetic, in symbols and in words.

StartTerm = @Term End

Term = left:Xor modulus:("( " "mod " @Xor ") " / "pmod " @Power)? {
  return modulus ? operation(left, '(mod)', modulus) : left;
}

Xor = head:Sum tail:("xor " Sum)* { return fold(head, tail); }

// A minus before a brace takes one set from another.
Sum = head:Remainder tail:(("+ " / "± " / @"- " !"{ ") Remainder)* { return fold(head, tail); }

Remainder = head:Product tail:(("mod " / "// ") Adjacent)* { return fold(head, tail); }

Product = head:Signed tail:(ProductSign (Signed / OddFactor))* { return fold(head, tail); }

ProductSign = "* " / "/ " / "// "

OddFactor = ("( " Odd ") " / Odd) { return node('bracket', { open: '(', items: [item(operation(operation(number('2'), '*', node('any')), '+', number('1')))] }); }

Odd = "some "? "odd " ("number " / "integers ")?

Signed
  = "- " operand:Adjacent { return node('negative', { operand }); }
  / "± " right:Adjacent { return operation(number('0'), '±', right); }
  / Adjacent

// "f(n)" is no product.
Adjacent = head:Power tail:(!(&{ return head.kind === 'letter'; } "( " Letter ") ") @Cofactor)* {
  return fold(head, tail.map((right) => ['adjacent', right]));
}

Cofactor
  = &(Letter / Function / "( " !(Number ") " / Named) Xor ") " / "phi " / "⌊ " / "⌈ " / "frac ") @Power
  / [ℕℤZ] " " { return node('any'); }

Power = head:Atom tail:(("^ " / "** ") "- "? Atom)* {
  const atoms = [head, ...tail.map(([, , atom]) => atom)];
  return tail.reduceRight((right, [op, minus], i) =>
    operation(atoms[i], op, minus ? node('negative', { operand: right }) : right), atoms.at(-1));
}

Atom
  = Number
  / Bracket
  / LowestBit
  / Letter
  / "phi " { return node('phi'); }
  / "mod " Open left:Term ", " right:Term Close { return operation(left, '(mod)', right); }
  / name:("min " / "max " / "gcd ") "of " args:Operands { return call(name, ...args); }
  / name:Function args:Arguments { return call(name, ...args); }
  / "⌊ " term:Term "⌋ " { return call('floor', term); }
  / "⌈ " term:Term "⌉ " { return call('ceil', term); }
  / "| " term:Term "| " { return call('abs', term); }
  / "frac " top:Bracket bottom:Bracket { return operation(top, '/', bottom); }
  / Named

// A leading zero means that something else was meant: binary, or a group of thousands.
Number = digits:$(("0" / [1-9] [0-9]*) ("." [0-9]+)?) " " !"th " { return number(digits); }

Letter = !Article name:(@$[a-z] " " / "$" @$[^ ]+ " " / "spare " { return 's'; }) { return node('letter', { name }); }

Bracket
  = "( " !LowestBit left:Letter "& " right:Term ") " { return call('bitand', left, right); }
  / open:Open items:(Items / "" { return []; }) Comma close:Close
    &{ return '([{'.indexOf(open) === ')]}'.indexOf(close[0]); }
    { return node('bracket', { open, items }); }

LowestBit = left:Letter "& " right:("- " @Letter / "( - " @Letter ") ") &{ return left.name === right.name; } {
  return call('lowbit', left);
}

Function
  = "lowbit " / "v2 " / "highbit " / "ilog2 " / "log2 " / "isqrt " / "sqrt " / "floor " / "ceil "
  / "abs " / "min " / "max " / "gcd " / "bitand " / "pow "

Arguments
  = Open @Term|1.., ", "| Close
  / operand:(("of " / "in ") @(InBinary / Operand) / Number / Letter) { return [operand]; }

Operands = head:Operand tail:(Comma "and "? @Operand)* { return [head, ...tail]; }

Operand = Letter / Pile / Bracket

Named
  = "largest " PowerOfTwo term:(("divides " / "| " / ("a "? "divisor ")? "of ") @Operand) {
      return call('lowbit', term);
    }
  / ("largest " Extreme ("divides " / "| ") / "exponent of 2 in ") term:Operand { return call('v2', term); }
  / ("smallest " Extreme "> " / "bitlength " ("of " / "in ")?) term:Operand {
      return operation(call('ilog2', term), '+', number('1'));
    }
  / "smallest " PowerOfTwo "in " term:InBinary { return call('lowbit', term); }
  / "largest " PowerOfTwo term:("in " @InBinary / ("<= " / "not " "> ") @Operand) {
      return call('highbit', term);
    }
  / "largest " PowerOfTwo "< " term:Operand {
      return call('highbit', operation(term, '-', number('1')));
    }
  / ("smallest " / "next " / "1 th ") PowerOfTwo "> " term:Operand {
      return operation(number('2'), '*', call('highbit', term));
    }
  / ("smallest " / "next " / "1 th ") PowerOfTwo ">= " term:Operand {
      return call('highbit', operation(operation(number('2'), '*', term), '-', number('1')));
    }
  / "remainder " ("of " / "if ")? of:(!Number @Atom)? ("if "? "it "? "is "? "divided by " / "mod " / "/ ") by:Adjacent {
      return operation(of ?? node('subject'), 'mod', by);
    }
  / Total
  / "twice " term:(Number / Operand) { return operation(number('2'), '*', term); }
  / "half " "of "? term:Operand { return operation(term, '/', number('2')); }
  / Pile

Extreme = ("integers " / "naturals " / "number " / "exponent ")? Letter? ("where " / "with ") "2 ^ " Letter

PowerOfTwo = ("power of 2 " / "2 ^ " Letter) ("that " "is "?)?

InBinary = "binary of " @Operand / @Operand "in "? "binary "

Total = op:("nimsum " / "xor " / "sum ") of:Summands {
  return node('total', { op: op === 'sum ' ? '+' : 'xor', of });
}

Summands
  = "of " "all "? Digits? ("piles " / "position ") @(Tuple / &(Letter (", " / "and ")) @Operands)?
  / "of "? @Tuple
  / "of " @Operands
  / "" { return null; }

Tuple = "( " @Term|2.., ", "| ") "

Pile
  = place:(@Ordinal "pile " / "pile " @Integer) { return node('pile', { place: Number(place) }); }
  / "pile " @Letter
  / ("pile " / "size " / It) { return node('subject'); }

// After a remainder or a sum, "it" may be that and not the pile.
It = "it " !{ return /(remainder|sum|\b[a-z] mod) /.test(input.slice(0, offset())); }

// A list ends where the next statement, class or case begins.
Items = head:Term tail:(by:ItemSeparator value:(Dots / !Begins @Term) { return item(value, by); })* {
  return [item(head), ...tail];
}

ItemSeparator
  = Comma by:("or " / "nor " / "and " / "& ") { return by.includes('or') ? 'or' : 'and'; }
  / (", " / &Dots / &Digits) { return ','; }

Dots = "... "+ { return node('dots'); }

Begins
  = Constant ("not "? ("| " / "divides ") / "is " "not "? "a divisor " / Comparator !Constant)
  / !Constant Subjects !("is " Label) Verb
  / NextSection / NextCase / Noun / Offsets

Constant = "- "? Number (("mod " / "pmod " / "^ ") (Number / "{ " Number "} ") / "( mod " Number ") ")? !(Cofactor / Operator)
