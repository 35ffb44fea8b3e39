// Moves and positions, in plain numbers. The actions build the types of meanings.ts.

StartMoves
  = ("exists "? "none " / "exists no " / "no " / "{ } " / "[ ] ") End { return { kind: 'moves', moves: [] }; }
  / numbers:(@Piles / ("[ " / "{ ") @Piles Close) End { return { kind: 'numbers', numbers }; }
  / moves:("[ " @(&Open @Reach)|1.., ", "| "] " End / @MoveList End / ("[ " / "{ ") @MoveList Close End) { return { kind: 'moves', moves }; }

Piles = Integer|2.., ", "|

MoveList = moves:Move|1.., Stop? Comma ("and " / "or " / "& ")?| { return moves.flat(); }

Move = ("you " / "we " / "i " / "either " / "should " / "can " / "would ")* @(PileFirst / Change / Reach / Bare / "( " @(PileFirst / Change) ") ")

Bare = number:Integer Chips &(End / Close / ItemSeparator !Digits / ", " / Stop) { return { kind: 'bare', number }; }

PileFirst
  = pile:("from " @AnyPile &(Comma "take ") / ("in " / "from " / "on ")? @NamedPile) (": " / ", ")? change:(
      size:("from "? @Integer)? To left:Left { return { kind: 'leave', size, left }; }
    / "leave " left:Left { return { kind: 'leave', left }; }
    / kind:Direction amount:Count rest:Result? { return { kind, amount, ...rest }; }
  ) {
    const { size, ...move } = change;
    return { ...move, pile: typeof size === 'bigint' ? { ...pile, size } : pile };
  }

Change
  = ("take " / "empty ") ("all " / "everything ")? ("whole " / "entire ")? pile:NamedPile !("from " / "to ") rest:Result? {
      return { kind: 'take', amount: 'all', pile, ...rest };
    }
  / kind:(Direction / "move " &(Count "from spare ") { return 'add'; }) amounts:Amounts "from spare "?
    pile:(&{ return kind === 'take'; } @From / &{ return kind === 'add'; } @Onto)? "from spare "? rest:Result?
    more:(&{ return kind === 'add'; } ItemSeparator amount:Count next:Onto { return { kind, amount, pile: next }; })* {
      return [...amounts.map((amount) => ({ kind, amount, ...(pile && { pile }), ...rest })), ...more];
    }
  / amount:Count &"from " pile:From rest:Result? { return { kind: 'take', amount, pile, ...rest }; }
  / verb:("reduce " / "increase ") pile:AnyPile "by " amount:Count rest:Result? {
      return { kind: verb === 'reduce ' ? 'take' : 'add', amount, pile, ...rest };
    }
  / "split " pile:AnyPile ("into " / To) "piles of "? left:Integer|2.., "+ " / "and " / ", "| { return { kind: 'leave', pile, left }; }
  / ("reduce " / "increase " / "change " / "move ")? "from "? pile:AnyPile size:("from " @Integer)? (To / "into " / "with ") left:Left
    said:("( " kind:Direction amount:Count ") " { return { kind, amount }; })? {
      return { kind: 'leave', pile: size === null ? pile : { ...pile, size }, left, ...said };
    }
  / "leave " left:Left ("in " / "on ") pile:AnyPile { return { kind: 'leave', pile, left }; }
  // Without its result, "9 - 2" might take 2 or leave 2.
  / size:Integer sign:("- " / "+ ") amount:Integer "= " left:Integer {
      return { kind: sign === '- ' ? 'take' : 'add', amount, pile: { by: 'size', number: size }, left: [left] };
    }

Direction = "take " { return 'take'; } / "add " { return 'add'; }

From = ("from " / "of " / "in ") @(Both / AnyPile)

Onto = ("to " / "on " "to "? / "into ") @(Both / AnyPile)

To = "down "? "to " / "-> "

Count = ("all " / "everything ") Chips !Digits { return 'all'; } / "all "? @Integer ("chips " / "spare ")?

// "Take 1, 2 or 3" names three moves.
Amounts = head:Count tail:(Comma ("or " / "and ")? !(Integer Chips ("+ " / "- " / "th " / "pile " / To Integer)) @Count)* { return [head, ...tail]; }

Left = @Integer|1.., "+ "| Chips / Open @Piles Close

Result
  = (Comma ("and " / "that ")? ("leave " / "reach " / "gives " / "change it ") / "-> " / "= " / "and "? "move "? "to ") @Outcome
  / "( " ("leave " / "reach " / "gives " / "-> ") @Outcome ") "

Outcome
  = &("position "? Open) to:Position { return { to }; }
  / "a "? "pile of "? left:Integer|1.., "+ "| Chips "left "? { return { left }; }

Both = ("both " / "all ") ("piles " / "pile ")? !Digits { return 'both'; }

AnyPile = NamedPile / number:Integer Chips { return { by: 'size', number }; }

NamedPile
  = number:(@Ordinal "pile " / "pile " ("# " / "number ") @Integer / "pile " name:[a-h] " " { return BigInt(parseInt(name, 36) - 9); })
    size:(("of " / "with ") @Integer Chips / "( " @Integer Chips ") ")? { return { by: 'place', number, ...(size !== null && { size }) }; }
  / "a "? number:("pile " ("of " / "with " / "that "? "has ") "size "? @Integer Chips / "size "? @Integer Chips "pile ") { return { by: 'size', number }; }
  / "pile " number:Integer size:(("of " / "with ") @Integer Chips / "( " @Integer Chips ") ")? {
      return size === null ? { by: 'either', number } : { by: 'place', number, size };
    }

Reach
  = "move "? "from "? from:Position To to:Position { return { kind: 'reach', from, to }; }
  / ("move "? To / "leave " / "reach ") "a "? "pile of "? to:(Split / Position) Chips { return { kind: 'reach', to }; }
  / to:(Split / &("position "? Open) @Position) { return { kind: 'reach', to }; }

Split = position:Integer|2.., "+ "| { return { position }; }

StartPosition = @(position:Piles { return { position }; } / Split / Position) End

Position
  = "( " position:Piles ("; " / "| ") spare:Integer ") " { return { position, spare }; }
  / "position "? position:Coordinates spare:Spare? { return spare === null ? { position } : { position, spare }; }

Coordinates = Integer / ("( " / "[ ") @Coordinates|.., ", "| (") " / "] ")

Spare = Comma ("with " / "and ")? @(@Integer Chips "left "? "in "? "spare " "left "? / ("spare " / "s ") ("= " / ": " / "of ")? @Integer)
