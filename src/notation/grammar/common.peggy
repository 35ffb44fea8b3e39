// The files of this folder make one grammar. It reads the words of reading/vocabulary.ts, each
// followed by one space, and builds the trees of reading/syntax.ts. It knows no scope and refuses
// nothing that parses: both are the work of the typed code in reading/.
{
  const before = () => input.slice(0, offset());
  const node = (kind, fields) => Object.assign({ kind, at: offset() }, fields);
  const operation = (left, op, right) => node('operation', { op: op.trim(), left, right });
  const fold = (head, tail) => tail.reduce((left, [op, right]) => operation(left, op, right), head);
  const call = (name, ...args) => node('call', { name: name.trim(), args });
  const number = (digits) => node('number', { digits });
  const twice = (term) => operation(number('2'), '*', term);
  const byOne = (term, op) => operation(term, op, number('1'));
  const sized = (pile, size) => (size === null ? pile : { ...pile, size });
  const item = (value, by = ',') => ({ by, value });
  const values = (items, modulus = null) => node('values', { items, modulus });
  const single = (value) => values([item(value)]);
  const congruent = (items, modulus) => ({ ...values(items, modulus), sense: 'congruent' });
  const about = (subjects, predicate) =>
    node('statement', { subjects, quantity: 'all', predicate });
  const truth = (value) => node('truth', { value });
  const winner = (isMover) => node('label', { outcome: isMover ? 'N' : 'P' });
  const property = (name) => node('property', { name: name.trim() });
  const comparison = (...links) => node('comparison', { links });
  const wrap = (kind, phrase) => node(kind, { phrase });
  const clause = (by, phrase) => ({ by: by.trim(), phrase });
  const joined = (head, tail = []) => node('joined', { clauses: [clause(',', head), ...tail] });
  const where = (...phrases) => {
    const [head, ...tail] = phrases.filter(Boolean);
    return joined(head, tail.map((phrase) => clause('where', phrase)));
  };
}

Digits = @$[0-9]+ " "

Integer = digits:Digits { return BigInt(digits); }

Ordinal = @Integer "th "

Comma = ", "?

Stop = ("; " / ". ")+

Chips = "chips "?

Open = @[([{] " "

Close = [)\]}] " "

End = !.
