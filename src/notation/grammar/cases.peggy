// Strategies and rules for Grundy values: one action for each case.

StartCases
  = @Cycle End
  / @Line|1.., Stop? Comma ("and " / "but " / "or ")?| End

Cycle = Definiendum? RepeatingLead entries:(@Numbers / Open @Numbers Close) tail:RepeatingTail &{ return tail.endless || text().includes('repeating'); } {
  return node('repeating', { entries, ...tail });
}

Numbers = Integer|2.., Comma|

Line
  = ("otherwise " Comma)? If when:Rule Then action:Action { return node('line', { when, action }); }
  / "otherwise " Then action:Action { return node('line', { when: null, action }); }
  / when:Rule (": " / "-> " / Comma &Order) action:Action &{ return action.kind !== 'value' || !/^\S+ -> /.test(text()); } !If {
      return node('line', { when, action });
    }
  / "otherwise "? action:Action when:(Comma (If / "where ") @Rule !"then " / "( " (If / "where ")? @Rule ") " / Comma "otherwise " !(Then (Action / If)) { return null; })? {
      return node('line', { when, action });
    }

If = "if " / "iff " / "for " / "from " / "at "

// "0 if n is even, 1 if n is odd": the 1 belongs to the next case.
NextCase = InCases (Term Chips ("if " / "otherwise ") / Number "for " / Definiendum / Order)

Action = ("you " / "we " / "i ")? ("should " / "can ")? @(Order / Definiendum? amount:Term Chips { return node('value', { amount }); })

Definiendum = ("g " (Open Letter|1.., ", "| Close / "of " Letter)? / "number ") ("= " / "is ")

Order
  = ("take " "enough " Chips / "take " Chips)? Aim target:Target { return node('aim', { target }); }
  / ("resign " / "loses " / "exists "? "none " / "take " "everything " !"from " / "move " "everything " / "it is "? Label) { return node('resign'); }
  / "take " amount:Amount pile:("from " @Source)? { return node('take', { amount, pile }); }
  / "add " amount:Amount pile:(("to " / "on ") @Source)? { return node('add', { amount, pile }); }
  / "reduce " pile:Source "by " amount:Amount { return node('take', { amount, pile }); }
  / ("reduce " / "change ") pile:Source ("to " / "with " / "by " / "= " / "equal ") amount:Amount { return node('leave', { amount, pile }); }
  / pile:Source "-> " amount:Amount { return node('leave', { amount, pile }); }
  / Aim amount:Amount pile:("in " @Source)? { return node('leave', { amount, pile }); }

Aim = "leave " / "reach " / ("move " / "reduce " Source?)? ("down " / "back ")? "to " / "change " Source "is "? / "where " Source "is "

Target = ("nearest " / "largest " / "previous " / "next " "reduce ")? rule:(Noun / Offsets / &"≡ " @Quality / &"divisible " @Quality) (("< " / "<= ") (Letter / "it ")?)? { return joined(rule); }

Amount = ("all " "pile "? / ("whole " / "entire ") "pile ") Chips { return 'all'; } / @Term Chips

Source = ("both " / "all ") ("piles " / "pile ")? { return 'both'; } / Pile / Letter
