// Strategies and rules for Grundy values: one action for each case.

StartCases
  = @Cycle End
  / head:Line tail:(stop:Stop? Comma ("and " / "but " / "or ")? line:Line { return { ...line, runsOn: !stop }; })|..250| End {
      return [head, ...tail];
    }

Cycle = Definiendum? lead:RepeatingLead entries:(@Numbers / Open @Numbers Close) tail:RepeatingTail &{ return tail.endless || lead; } {
  return node('repeating', { entries, ...tail });
}

Numbers = Integer|2.., Comma| / digits:Digits { return [...digits].map(BigInt); }

Line
  = ("otherwise " Comma)? If when:Rule Then action:Action { return node('line', { when, action }); }
  / "otherwise " Then action:Action !(Comma If) { return node('line', { when: null, action, isRest: true }); }
  / items:("g ( " !(Letter ") ") form:Term ") = " { return item(form); })+ amount:Term {
      const when = joined(node('values', { items, modulus: null }));
      return node('line', { when, action: node('value', { amount }) });
    }
  / !Order when:Rule (": " / "-> " / Comma &Order) action:Action !If {
      return node('line', { when, action });
    }
  / "otherwise "? action:Action when:(Comma (If / "where ") @Rule !"then " / "( " (If / "where " / &Statement) @Rule ") " / Comma "otherwise " !(Then (Action / If)) { return false; })? {
      return node('line', { when: when || null, action, isRest: when === false });
    }

If = "if " / "iff " / "for " / "from " / "at "

// "0 if n is even, 1 if n is odd": the 1 belongs to the next case.
NextCase = InCases (Term Chips ("if " / "otherwise ") / Number "for " / "g " / Definiendum / Order)

Action = ("you " / "we " / "i ")? ("should " / "can ")? @(Order / Definiendum? "* "? amount:Term Chips { return node('value', { amount }); })

Definiendum = ("g " (Open Letter|1.., ", "| Close / "of " Letter)? / "number ") ("= " / "is ")

Order
  = amounts:("take " @(("enough " / "everything " &"change ") { return null; } / Items)? Chips Comma)? Aim target:Target { return node('aim', { target, amounts }); }
  / "split " Source? "into " "piles of "? parts:Term|2.., "and " / ", "| {
      const items = parts.map((part) => item(part));
      return node('leave', { amount: node('bracket', { open: '(', items }), pile: null });
    }
  / ("resign " / "loses " / "exists "? "none " / "take " "everything " !"from " / "move " "everything " / "it is "? Label) { return node('resign'); }
  / "take " amount:Amount pile:("from " @Source)? { return node('take', { amount, pile }); }
  / "add " amount:Amount pile:(("to " / "on ") @Source)? { return node('add', { amount, pile }); }
  / "reduce " pile:Source "by " amount:Amount { return node('take', { amount, pile }); }
  / ("reduce " / "change ") pile:Source ("to " / "with " / "by " / "= " / "equal ") amount:Amount { return node('leave', { amount, pile }); }
  / pile:Source "-> " amount:Amount { return node('leave', { amount, pile }); }
  / Aim amount:Amount pile:("in " @Source)? { return node('leave', { amount, pile }); }

Aim = "leave " / "reach " / "to "? "change " Source "is "? / ("move " / "reduce " Source?)? ("down " / "back ")? "to " / "where " Source "left "? ("is " / "-> ")

Target = ("nearest " / "largest " / "previous ")? @(Offsets / Noun / &("≡ " / "divisible ") @Quality) ("< " / "<= ")?

Amount = ("all " "pile "? / ("whole " / "entire ") "pile ") Chips { return 'all'; } / @Term Chips

Source = ("both " / "all ") ("piles " / "pile ")? { return 'both'; } / Pile / Letter
