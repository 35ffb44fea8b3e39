// Which positions are P and which are N, and who wins.

StartClassification = @Section|1.., Break| End

Break = Stop ("and " / "but ")? / Comma ("and " / "but " / "& ")?

Section
  = Others (", " / ": " / "then " / "-> ")? Holder? "is "? label:Label { return node('section', { label, rule: null }); }
  / Holder? label:Label (Link / Comma) (Others / "not " &(other:Label &{ return other.outcome !== label.outcome; }) Label) {
      return node('section', { label, rule: null });
    }
  / (Others / "not " Label) End { return node('section', { label: null, rule: null }); }
  / guard:Guard? holder:(@Name "in " &(Label ("iff " / "if ")) / Holder)? label:Label proviso:(("for " / "if " / "with " / "where ") @Statement &"is ")? link:Link rule:Rule {
      return node('section', { label, link, rule: where(guard, holder, proviso, rule) });
    }
  / guard:Guard holder:Holder? label:Label { return node('section', { label, rule: where(guard, holder) }); }
  / guard:Guard? rule:Rule label:(("is " / ": " / "-> " / "gives " / "iff " / "then ") Holder? @Label)? proviso:(("if " / "iff " / "for ") !Others @Rule)? {
      return node('section', { label, rule: where(guard, rule, proviso) });
    }

Guard = ("if " / "for " / "with ") rule:(@Rule &(Then Holder? Label) / Statement) Then { return wrap('group', rule); }

Then = (", " / ": " / "-> ")? "then "?

Others = ("for " / "at " / "if ")? ("otherwise " Letter? / "complement " ("of " Label)? !"of ")

Holder = holder:(Name / &Declared @Statement / Noun / "it " { return null; }) "is " { return holder ?? property('anything'); }

Link = link:$((": " / "= " / "is " / "if " / "iff " / "for " / "at " / "where " / "-> " / "- ")+ / &("≡ " / "in " / "{ " / "form ")) {
  return link.trim();
}

NextSection = Holder? Label / "otherwise "

Label
  = "all "? "a "? outcome:[PN] " " !([PN] " ") named:"position "? { return node('label', { outcome, bare: !named }); }
  / "a "? good:Fate "position "? "for " mover:Player { return node('label', { outcome: good === mover ? 'N' : 'P' }); }
  / "a "? mover:Player good:Fate "position "? { return node('label', { outcome: good === mover ? 'N' : 'P' }); }
  / "all "? "a "? Fate "position "? { return node('label', { outcome: 'P', vague: true }); }
  / "p " &(": " / "is ") { return node('label', { outcome: 'P' }); }

Fate = ("wins " / "winning ") { return true; } / ("loses " / "losing ") { return false; }

// True for the player who is about to move.
Player
  = ("player " ("1 " / "to move ") / ("1 th " / "next ") "player ") { return true; }
  / ("player 2 " / ("2 th " / "previous ") "player ") { return false; }

StartOutcome = @Verdict|1.., (", " / ": " / "; " / ". " / "- " / "-> " / "= " / "/ " / "then " / "ie " / "and " / "( ")*| ") "? End

Verdict = ("it " / "position " / "i " / "you " / "is " / "would " / "should " / "want " / "to " / "choose " / "move ")* @(
    Label
  / mover:(Player / ("1 th " / "next ") { return true; } / ("2 th " / "previous ") { return false; }) {
      return node('label', { outcome: mover ? 'N' : 'P' });
    }
  / outcome:[pn] " " { return node('label', { outcome: outcome.toUpperCase() }); }
)
