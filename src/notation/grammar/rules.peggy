// Statements, the descriptions that they are made of, and the words that join them.

StartRule = @Rule End

// After "let", what follows "then" is the rule itself and no restatement.
Rule = sets:"let "? head:Clause tail:(Sequel / Aside)* {
  return joined(head, tail.map((next) => (sets && /^(ie|;)$/.test(next.by) ? { ...next, by: 'where' } : next)));
}

Sequel
  = Comma ("mirrored " / "( mirrored ) ") { return clause('mirrored', node('truth', { value: true })); }
  / Comma "except " ("by " / "of ") of:Divisors { return clause('except', node('multiple', { of })); }
  / Comma ("everything " / "for all ") name:Name "is " !Complement { return clause('for all', name); }
  / by:Joiner !NextSection !NextCase phrase:Clause { return clause(by, phrase); }

Joiner
  = (", " / Stop) "that is " (", " / &Statement) { return 'ie'; }
  / Comma @Conjunction
  / Stop @(Conjunction / !InCases "" { return ';'; })
  / ", "
  / !InCases ": " { return 'aside'; }

Conjunction
  = ("and "? "also " / "∪ ") { return 'also'; }
  / ("and " / "& ") { return 'and'; }
  / "∧ " / "or " / "nor " / "except " / "but "
  / "| " &"( " &{ return input.endsWith(') | ', offset()); } { return 'or'; }
  / @("ie " / "eg ") (", " / ": ")?
  / "that is , " { return 'ie'; }
  / ("then " / "iff " / "-> ") !InCases { return 'ie'; }
  / "for " @(&"all " { return 'for all'; } / "some " { return 'for some'; })
  / ("where " / "with " / "for " / "whose " / "if " !InCases) "some "? { return 'where'; }

InCases = &{ return options.startRule === 'StartCases'; }

Aside
  = "( " by:Conjunction? rule:Rule ") " { return clause(by ?? 'aside', rule); }
  / "_ { " rule:Rule "} " { return clause('where', rule); }

Clause
  = Quantified
  / Repeating
  / !Offsets @Statement
  / "either " head:Clause tail:(Comma by:"or " phrase:Clause { return clause(by, phrase); })+ {
      return joined(head, tail);
    }
  / nots:Not+ phrase:(Quantified / Statement / Description) {
      return nots.reduce((inner) => wrap('not', inner), phrase);
    }
  / &("is " / "= ") phrase:Predicate { return wrap('verb', phrase); }
  / "mod " modulus:Adjacent (": " / ", ") items:Items { return node('values', { items, modulus }); }
  / Description

Not = "not " / "neither " !("pile " / "is " / "of ")

Quantified
  = ("exists " / "for some ") ("some " / "a " &(Letter / Noun))? binder:Binder body:Rule {
      return node('exists', { letters: binder.letters, body: where(binder.range, body) });
    }
  / "exists " "no " binder:Binder body:Rule {
      return wrap('not', node('exists', { letters: binder.letters, body: where(binder.range, body) }));
    }
  / ("exists " / &("some " "power ")) noun:Noun { return node('witness', { noun }); }

Binder = kind:(!Letter @Kind)? letters:Letter|1.., ", " / "and "| limit:Quality? Comma ("where " / "with " / ": " / ". " / "| ")? {
  const ranges = [kind, limit].filter(Boolean);
  const range = (predicate) => node('statement', { subjects: letters, quantity: 'all', predicate });
  return { letters, range: ranges.length > 0 ? where(...ranges.map(range)) : null };
}

Statement
  = !(Adjacent "/ " Adjacent Leaves Article? "remainder ") subjects:Subjects predicate:Predicate { return node('statement', { ...subjects, predicate }); }
  / kinds:Declared subjects:(Letters / letter:Letter { return [letter]; }) Chips !Operator more:Modifier* {
      return node('statement', { subjects, quantity: 'all', predicate: where(...kinds, ...more) });
    }
  / total:Total value:Number { return about(total, single(value)); }
  / Article? value:(Adjective / number:Number { return single(number); }) total:Total { return about(total, value); }
  / "if "? term:Adjacent Comma "if "? "is "? ("divided by " / "/ ") by:Adjacent Comma Leaves? Article? "remainder " ("of " / "is " / "= ")? values:Values {
      return about(operation(term, 'mod', by), values);
    }

// What stands before the letter in "all odd n" or "a positive integer k".
Declared
  = kind:Kind "of "? "size "? &{ return /^(property|anything)$/.test(kind.head.kind); } { return [kind]; }
  / ("all " / "some " / Article)? @Adjective+
  / ("all " / "some ") { return [node('anything')]; }

Operator = "mod " / "( mod " / "+ " / "- " / "xor " / "* " / "/ " / "^ "

Subjects
  = quantity:Quantity "of "? subjects:(Letters / Digits? ("piles " / "pile " / "numbers ") { return null; } / &"is " { return null; }) &("is " / "has " / "= " / Adjective !Head) {
      return { subjects, quantity };
    }
  / (Digits? "piles " / Digits "numbers ") &("is " / "has ") { return { subjects: null, quantity: 'all' }; }
  / "both " &Adjective { return { subjects: null, quantity: 'all' }; }
  / not:("neither " / "either " { return null; })? subjects:Letter|2..8, "or " / "nor "| &"is " {
      return { subjects, quantity: not ? 'no' : 'some' };
    }
  / subjects:(Letters / @Letter|2..8, "≡ "| &"≡ ") { return { subjects, quantity: 'all' }; }
  / left:Letter "& " right:(Number / Bracket) &("= " / "!= ") {
      return { subjects: [call('bitand', left, right)], quantity: 'all' };
    }
  / ("all " &Letter)? ("position " &Tuple)? term:Term { return { subjects: [term], quantity: 'all' }; }

Letters = head:Letter tail:((Comma ("and " / "& ") / ", ") @Letter)|1..8| { return [head, ...tail]; }

Quantity
  = ("all " / "both ") { return 'all'; }
  / ("some " / ">= 1 ") { return 'some'; }
  / ("no " / "neither " / "none ") { return 'no'; }

// How a predicate starts, which is enough to tell a statement from one more entry of a list.
Verb = "is " / "everything " / "both " / "not " / "in " / "≡ " / "| " / "divides " / "divisible " / Comparator / Adjective / Unspoken / Leaves

// A noun with no "is" before it: "k an integer".
Unspoken = (Article / "all ")? Adjective* ("integers " / "naturals " / "multiple ")

Comparator = op:("= " / "!= " / "< " / "<= " / "> " / ">= ") { return op.trim(); }

Predicate
  = "is " ("both " / "all " &(Adjective / "equal " / "= "))? not:(Not / "everything " ("except " / "but "))? phrase:Complement {
      return not ? wrap('not', phrase) : phrase;
    }
  / "has " @(Offsets / Noun / Alike / Values)
  / "both " @Adjective
  / &Unspoken @(Offsets / Noun)
  / "everything " { return node('anything'); }
  / Quality

Complement = "1 of " @Description / phrase:Description {
  return phrase.kind === 'values' ? { sense: 'equal', ...phrase } : phrase;
}

Description = head:Primary tail:(("∪ " / "∩ " / "\\ " / "- " &"{ " { return '\\'; }) Primary)* {
  return tail.reduce((left, [op, right]) => node('sets', { op: op.trim(), left, right }), head);
}

Primary
  = Offsets
  / Noun
  / Quality
  / Builder
  / "complement of " phrase:Description { return wrap('not', phrase); }
  / "either "? @Values
  / open:Open rule:Rule Close { return node('group', { phrase: rule, mayBeTuple: open === '(' }); }
  / word:("true " / "false ") { return node('truth', { value: word === 'true ' }); }
  / ("none " / "no " ("numbers " / "position " / "piles ")) { return node('truth', { value: false }); }

Builder = "{ " head:BuilderHead domain:("in " @Description / &Comparator @Quality)? (": " / "| " / "; " / "where ") rule:Rule "} " {
  const range = domain && about(head.items[0].value, domain);
  return node('builder', { head, rule: where(range, rule) });
}

BuilderHead = !Constant terms:Sum|1.., ", "| { return node('values', { items: terms.map((term) => item(term)), modulus: null }); }

Values
  = items:Items Comma "and "? "then "? "repeating " ("all " / "with period ") period:Number {
      const steps = operation(period, 'adjacent', node('any'));
      return node('values', { items: items.map(({ value }) => item(operation(steps, '+', value))), modulus: null });
    }
  / items:Items modulus:(Comma ("all " / "both ")? "mod " @Adjacent)? Chips { return node('values', { items, modulus }); }

Quality
  = Not phrase:(&Not { return null; } / Quality / Noun) &{ return phrase; } { return wrap('not', phrase); }
  / Adjective
  / "divisible by " noun:Witness { return node('witness', { noun, isDivisor: true }); }
  / "divisible by " ("both " / "either ")? of:Divisors { return node('multiple', { of, isCondition: true }); }
  / ("divides " / "| ") of:Term { return node('divisor', { of }); }
  / links:(Comparator Term)|2..| { return comparison(...links); }
  / ("= " / "equal " !(Joiner / End)) @Complement
  / "!= " phrase:Complement { return wrap('unequal', phrase); }
  / link:(Comparator Term) Chips { return comparison(link); }
  / "≡ " before:("_ " @(Number / Bracket))? "either "? values:Values after:(&{ return !before && !values.modulus; } "[ " @Number "] ")? {
      return { ...values, modulus: values.modulus ?? before ?? after, sense: 'congruent' };
    }
  / "in " "set "? @Description
  / "form " @Description
  / "between " low:Term "and " high:Term { return where(comparison(['>=', low]), comparison(['<=', high])); }
  / ("starting " ("from " / "at " / "with ") / "from ") low:Sum ("on " / "onwards ")? high:("to " @Sum)? {
      return where(comparison(['>=', low]), high && comparison(['<=', high]));
    }
  / Leaves? Article? not:("no " / "nonzero ")? "remainder " ("of " / "is "? "= "? "in "?) "either "? values:Values? by:Division? &{ return !not !== !values && (by || values); } {
      const items = values?.items ?? [item(number('0'))];
      const phrase = node('values', { items, modulus: by ?? values.modulus, sense: 'congruent' });
      return not === 'nonzero ' ? wrap('not', phrase) : phrase;
    }
  / Alike

Witness = &("some " / Article) @Noun

Leaves = "leave " / "has " / "with " / "gives " / "is "

Division = Comma ("if "? ("it " / "you ")? "is "? "divided by " / "mod ") @Adjacent

Alike = "equal " parity:"parity "? { return node('alike', { parity: parity !== null }); }

Adjective = name:("even " / "odd " / "positive " / "nonnegative " / "nonzero " / "prime " / "square " / "triangular " / "fibonacci ") {
  return property(name);
}

// "a" is also a pile's name.
Article = "a " &(Adjective* (Head / "remainder ") / "square " / "prime " / "not " "multiple " / Label)

Kind = ("all " / "some " / Article)* adjectives:(@Adjective &(Adjective* Head))* head:Head {
  return node('noun', { ...head, adjectives, modifiers: [], isAll: /^(all|everything) /.test(text()) });
}

Noun
  = kind:Kind name:(&Tuple @Name)? modifiers:Modifier* {
      return { ...kind, modifiers: name ? [name, ...modifiers] : modifiers };
    }
  / "all " adjectives:Adjective* head:(Name / Offsets / Quality / Values) modifiers:Modifier* {
      return node('noun', { head, plural: true, adjectives, modifiers });
    }
  / Article @Adjective

Name = value:(Letter / &Tuple @Bracket) !Operator { return single(value); }

Head
  = "multiple " "of " noun:Witness { return { head: node('witness', { noun, isDivisor: true }), plural: false }; }
  / "proper " "divisor" s:Plural "of " of:Term {
      return { head: where(node('divisor', { of }), comparison(['<', of])), plural: s };
    }
  / "integers " "multiple" s:Plural "of " of:Divisors { return { head: node('multiple', { of }), plural: s }; }
  / "multiple" s:Plural "of " ("both " / "either ")? of:Divisors Chips { return { head: node('multiple', { of, isCondition: !s }), plural: s }; }
  / "power" s:Plural "of " base:Number { return { head: node('power', { base }), plural: s }; }
  / "divisor" s:Plural "of " of:Term { return { head: node('divisor', { of }), plural: s }; }
  / ("number" / "pile") s:Plural !Digits { return { head: node('anything'), plural: s }; }
  / ("position " / "everything " / "size ") { return { head: node('anything'), plural: true }; }
  / head:NumberSystem { return { head, plural: true }; }

Plural = s:"s"? " " { return s !== null; }

NumberSystem
  = "naturals " { return property('nonnegative'); }
  / "integers " { return property('integer'); }
  / [ℕℤNZ] " " ("^ " / "_ ")? (Open Positive Close / Positive !(Digits / Letter)) { return property('positive'); }
  / [ℕℤNZ] " " "_ "? link:(Open @(Comparator Number) Close / &(">= 0 " / "> 0 " / ">= 1 ") @(Comparator Number)) { return comparison(link); }
  / "ℕ " ("_ "? "0 " / "_ { 0 } ")? { return property('nonnegative'); }
  / [ℤZ] " " { return property('integer'); }

Positive = "+ " / "* "

Divisors = head:Xor tail:(by:ItemSeparator !Begins ("by " / "of ")? value:Number !(Letter / "mod " / "( mod " / "pmod " / "+ " / Comma Dots) { return item(value, by); })* {
  return [item(head), ...tail];
}

Offsets
  = offsets:Numerals Chips op:("> " / "< " / "+ ") from:Origin { return node('offsets', { offsets, sign: op === '< ' ? '-' : '+', from }); }
  / from:Origin sign:("+ " / "- ") offsets:Numerals { return node('offsets', { offsets, sign: sign.trim(), from }); }

Origin = ("some " / "all " / Article)? @(
    "multiple" Plural "of " by:Number { return node('multiple', { of: [item(by)] }); }
  / "power" Plural "of " base:Number { return node('power', { base }); }
  / &("square " / "prime " / "fibonacci " / "triangular ") @Adjective ("number" Plural)?
)

Numerals = head:Number tail:(by:ItemSeparator value:Number { return item(value, by); })|..15| { return [item(head), ...tail]; }

Modifier
  = ("that " / "whose " ("size " / "pile " / "number ")) head:Predicate
    tail:(by:("and " / "or ") !Statement phrase:(Quality / "that "? @Predicate / &Article @Noun) { return clause(by, phrase); })* {
      return joined(head, tail);
    }
  / ("of " / "with " / "has ") ("size " / "pile ")? !Statement @(Offsets / Noun / Quality / Values)
  / !("| " / "equal ") @Quality

Repeating = lead:RepeatingLead entries:(@Entries / Open @Entries Close) tail:RepeatingTail &{ return tail.endless || lead; } {
  return node('repeating', { entries, ...tail });
}

Entries = (@[PN] " ")|2.., ", "?|

RepeatingLead = words:("repeating " / "pattern " / "is " / "of " / ": ")* { return words.includes('repeating '); }

RepeatingTail = notes:(Comma Open? @RepeatingNote (") ")?)* {
  const all = Object.assign({ from: null, period: null }, ...notes);
  return { ...all, dots: Boolean(all.endless) && !all.repeating };
}

RepeatingNote
  = Dots { return { endless: true }; }
  / ("and "? "then "? "repeating " "forever "? / "^ "? "* ") { return { endless: true, repeating: true }; }
  / ("starting " ("from " / "at " / "with ") / "from ") (Letter "= " / "pile ")? from:Number ("on " / "onwards ")? { return { from }; }
  / ("with "? "period " / "all ") period:Number { return { period }; }
