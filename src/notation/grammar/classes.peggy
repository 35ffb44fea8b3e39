// Which positions are P and which are N, and who wins.

StartClassification = head:Section tail:(Break @section:Section &{ return section.label; })* End {
  return [head, ...tail];
}

Break = Stop ("and " / "but ")? / Comma ("and " / "but " / "& ")?

Section
  = Others (", " / ": " / "then " / "-> ")? Pronoun? "is "? label:Label { return node('section', { label, rule: null }); }
  / Pronoun? label:Label (Link / Comma) (Others !(Then Pronoun? Label !Link) / "not " End / "everything that is not " other:Label &{ return other.outcome !== label.outcome; } / ("not " / NumberSystem ("\\ " / "- ")) other:Label &{ return other.outcome !== label.outcome; }) {
      return node('section', { label, rule: null });
    }
  / other:(Others { return null; } / "everything that is "? "not " @Label) End { return node('section', { label: null, rule: null, other }); }
  / Pronoun? label:Label Comma "except " rule:Rule { return node('section', { label, rule: joined(wrap('not', rule)) }); }
  / guard:Guard? holder:(@Name "in " &(Label ("iff " / "if ")) / Holder)? label:Label proviso:(("for " / "if " / "with " / "where ") @Statement &"is ")? link:Link rule:Rule {
      return node('section', { label, link, rule: where(guard, holder, proviso, rule) });
    }
  / guard:Guard holder:Holder? label:Label { return node('section', { label, rule: where(guard, holder) }); }
  / guard:(@Guard !End / "if " { return null; })? rule:Rule label:(("is " / "= " / ": " / "-> " / "gives " / "iff " / "then ") Holder? @Label)? proviso:(("if " / "iff " / "for ") !Others @Rule)? {
      return node('section', { label, rule: where(guard, rule, proviso) });
    }

Guard
  = ("if " / "for " / "with " / &"let ") @Rule Stop? Then &(Holder? Label)
  / ("if " / "for " / "with ") @Statement Then

Then = (", " / ": " / "-> ")? "then "?

Others = ("for " / "at " / "if ")? ("otherwise " Letter? / "complement " ("of " Label)? !"of ")

Holder = holder:(Name / &Declared @Statement / Noun / "it " { return null; }) "is " { return holder ?? node('anything'); }

Link = link:$((": " / "= " / "is " / "if " / "iff " / "for " / "at " / "where " / "-> ")+ / "- " / &("≡ " / "in " / "{ " / "form ")) {
  return link.trim();
}

Pronoun = (Name / "it " / "position " / "pile ") "is "

NextSection = Pronoun? Label / "otherwise "

// A gloss may say what "winning" means, but it must not contradict the label.
Label
  = label:PlainLabel gloss:("( " @PlainLabel ") " / "( " (Letter ") " / Letter ", " Letter ") ") &("iff " / ": ") { return label; })?
    &{ return !gloss || gloss.vague || label.vague || gloss.outcome === label.outcome; } {
      return gloss && label.vague ? gloss : label;
    }

PlainLabel
  = "all "? "a "? outcome:[PN] " " !([PN] " ") named:"position "? { return node('label', { outcome, bare: !named }); }
  / "a "? good:Fate "position "? "for " mover:Player { return node('label', { outcome: good === mover ? 'N' : 'P' }); }
  / "a "? mover:Player good:Fate "position "? { return node('label', { outcome: good === mover ? 'N' : 'P' }); }
  / "all "? "a "? Fate "position "? { return node('label', { outcome: 'P', vague: true }); }
  / "p " &(": " / "is ") { return node('label', { outcome: 'P' }); }
  / "n " &": " &{ return /^p [:=] /.test(input); } { return node('label', { outcome: 'N' }); }

Fate = ("wins " / "winning ") { return true; } / ("loses " / "losing ") { return false; }

// True for the player who is about to move.
Player
  = ("$p1 " / "player " ("1 " / "to move ") / ("1 th " / "next ") "player ") { return true; }
  / ("$p2 " / "player 2 " / ("2 th " / "previous ") "player ") { return false; }

StartOutcome = @Verdict|1.., (", " / ": " / "; " / ". " / "- " / "-> " / "= " / "/ " / "then " / "ie " / "and " / "( ")*| ") "? End

Verdict = ("it " / "position " / "i " / "you " / "is " / "would " / "should " / "want " / "to " / "choose " / "move ")* @(
    Label
  / mover:(Player / ("1 th " / "next ") { return true; } / ("2 th " / "previous ") { return false; }) {
      return node('label', { outcome: mover ? 'N' : 'P' });
    }
  / outcome:[pn] " " { return node('label', { outcome: outcome.toUpperCase() }); }
)
