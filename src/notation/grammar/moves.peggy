// Moves and positions, in plain numbers. No scope bears on them, so the actions build the types of
// meanings.ts at once.

StartMoves
  = numbers:(Piles / ("[ " / "{ ") @Piles Close) End { return { kind: 'numbers', numbers }; }
  / moves:AllMoves { return { kind: 'moves', moves }; }

AllMoves
  = ("exists "? ("none " / "no ") / "{ } " / "[ ] ") End { return []; }
  // As in JSON, square brackets round positions make a list of them.
  / "[ " @(&Open @Reach)|1.., ", "| "] " End
  / @MoveList End
  / ("[ " / "{ ") @MoveList Close End

MoveList = moves:Move|1.., (Stop / ", " / !To) Comma ("and " / "or " / "& ")?| {
  return moves.flat();
}

Move = ("you " / "we " / "i " / "either " / "should " / "can " / "would ")* @(
  Change / Reach / Bare / "( " @Change ") "
)

Bare = number:Integer Chips &(End / Close / ItemSeparator !Digits / ", " / Stop) {
  return { kind: 'bare', number };
}

Change = PileFirst / Emptying / Taking / Adding / Resizing

// "The 2nd pile: 7 -> 3" and "from 7, take 4".
PileFirst
  = pile:Topic size:("from "? @Integer)? (To / "leave ") left:Left {
      return { kind: 'leave', pile: sized(pile, size), left };
    }
  / pile:Topic kind:Direction amount:Count rest:Result? { return { kind, amount, pile, ...rest }; }

Topic = @("from " @AnyPile &(Comma "take ") / ("in " / "from " / "on ")? @NamedPile) (": " / ", ")?

Emptying
  = ("take " / "empty ") ("all " / "everything ")? ("whole " / "entire ")?
    pile:NamedPile !("from " / "to ") rest:Result? {
      return { kind: 'take', amount: 'all', pile, ...rest };
    }

// "Take 1 to 4" may be four moves, so only after a pile does "to" say what is left.
Taking
  = amounts:("take " @Amounts / @Count|1| &"from ") pile:From rest:(Result / "to " @Outcome)? {
      return amounts.map((amount) => ({ kind: 'take', amount, pile, ...rest }));
    }
  / "take " amounts:Amounts rest:Result? {
      return amounts.map((amount) => ({ kind: 'take', amount, ...rest }));
    }

// In "add 1 to 2, or 3 to 6" the verb holds for both.
Adding
  = ("add " / "move " &(Count "from spare ")) amounts:Amounts
    "from spare "? pile:Onto? "from spare "? rest:Result?
    more:(ItemSeparator @Count @Onto)* {
      const first = amounts.map((amount) => ({ amount, ...(pile && { pile }), ...rest }));
      const others = more.map(([amount, onto]) => ({ amount, pile: onto }));
      return [...first, ...others].map((move) => ({ kind: 'add', ...move }));
    }

Resizing
  = verb:("reduce " / "increase ") pile:AnyPile "by " amount:Count rest:Result? {
      return { kind: verb === 'reduce ' ? 'take' : 'add', amount, pile, ...rest };
    }
  / "split " pile:AnyPile ("into " / To) "piles of "? left:Integer|2.., "+ " / "and " / ", "| {
      return { kind: 'leave', pile, left };
    }
  / ("reduce " / "increase " / "change " / "move ")? "from "? pile:AnyPile size:("from " @Integer)?
    (To / "into " / "with ") left:Left
    said:("( " kind:Direction amount:Count ") " { return { kind, amount }; })? {
      return { kind: 'leave', pile: sized(pile, size), left, ...said };
    }
  / "leave " left:Left ("in " / "on ") pile:AnyPile { return { kind: 'leave', pile, left }; }
  // Without its result, "9 - 2" might take 2 or leave 2.
  / pile:AnyPile sign:("- " / "+ ") amount:Integer "= " left:Integer|1| {
      return { kind: sign === '- ' ? 'take' : 'add', amount, pile, left };
    }

Direction = "take " { return 'take'; } / "add " { return 'add'; }

From = ("from " / "of " / "in ") @(Both / AnyPile)

Onto = ("to " / "on " "to "? / "into ") @(Both / AnyPile)

To = "down "? "to " / "-> "

Count
  = ("all " / "everything ") Chips !Digits { return 'all'; }
  / "all "? @Integer ("chips " / "spare ")?

// "Take 1, 2 or 3" names three moves. A number that starts a move of its own ends the list.
Amounts = Count|1.., Comma ("or " / "and ")? !(Integer Chips NoAmount)|

NoAmount = "+ " / "- " / "th " / "pile " / To Integer

Left = @Integer|1.., "+ "| Chips / Open @Piles Close

Result
  = Comma ("and " / "that ")? (Yields / "change it ") @Outcome
  / ("-> " / "= " / "and "? "move to " / "to " &Open) @Outcome
  / "( " (Yields / "-> ") @Outcome ") "

Yields = "leave " / "reach " / "gives "

Outcome
  = to:Whole { return { to }; }
  / "a "? "pile of "? left:Integer|1.., "+ "| Chips "left "? { return { left }; }

Both = ("both " / "all ") ("piles " / "pile ")? !Digits { return 'both'; }

AnyPile = NamedPile / number:Integer Chips { return { by: 'size', number }; }

NamedPile
  = number:Place size:Holding? { return sized({ by: 'place', number }, size); }
  / "a "? number:("pile " @Holding / "size "? @Integer Chips "pile ") {
      return { by: 'size', number };
    }
  / "pile " number:Integer size:Holding? {
      return sized({ by: size === null ? 'either' : 'place', number }, size);
    }

Place
  = @Ordinal "pile "?
  / "pile " ("# " / "number ") @Integer
  / "pile " name:[a-h] " " { return BigInt('abcdefgh'.indexOf(name) + 1); }

Holding = ("of " / "with " / "that "? "has ") "size "? @Integer Chips / "( " @Integer Chips ") "

Reach
  = "move "? "from "? from:Position To to:Position { return { kind: 'reach', from, to }; }
  / to:(("move "? To / "leave " / "reach ") "a "? "pile of "? @(Split / Position) Chips) {
      return { kind: 'reach', to };
    }
  / to:(Split / Whole) { return { kind: 'reach', to }; }

StartPosition = @(position:Piles { return { position }; } / Split / Position) End

Piles = Integer|2.., ", "|

Split = position:Integer|2.., "+ "| { return { position, isSum: true }; }

// A position in brackets, which can't be taken for a number of chips.
Whole = &("position "? Open) @Position

Position
  = "( " position:Piles ("; " / "| ") spare:Integer ") " { return { position, spare }; }
  / "position "? position:Coordinates spare:Spare? {
      return spare === null ? { position } : { position, spare };
    }

Coordinates = Integer / ("( " / "[ ") @Coordinates|.., ", "| (") " / "] ")

Spare = Comma ("with " / "and ")? @(
    @Integer Chips "left "? "in "? "spare " "left "?
  / ("spare " / "s ") ("= " / ": " / "of ")? @Integer
)
