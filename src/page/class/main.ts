/** Sorts and searches the class page's table, and shows a large class some rows at a time. */
import { find, findAll } from '../dom.js';

const collator = new Intl.Collator(undefined, { numeric: true });

/** A cell with no score sorts below 0. */
const numberIn = (text: string) => Number(/[\d.]+/.exec(text)?.[0] ?? -1);

const searchable = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function enliven(table: HTMLTableElement): void {
  const body = table.tBodies[0];
  const search = find<HTMLInputElement>('#finder input');
  const more = find('#more');
  const later = find<HTMLTemplateElement>('#later-rows').content;
  const pageSize = body.rows.length;
  let rows = [body, later].flatMap((parent) => findAll<HTMLTableRowElement>('tr', parent));
  let limit = pageSize;
  const textAt = (row: HTMLTableRowElement, column: number) => row.cells[column].textContent;

  function show() {
    const sought = searchable(search.value.trim());
    const found = sought
      ? rows.filter((row) => searchable(`${textAt(row, 0)} ${textAt(row, 1)}`).includes(sought))
      : rows;
    body.replaceChildren(...found.slice(0, limit));
    more.hidden = found.length <= limit;
    find('#finder [role=status]').textContent = `Showing ${body.rows.length} of ${rows.length}`;
  }

  function sortBy(heading: HTMLTableCellElement) {
    const sign = heading.ariaSort === 'ascending' ? -1 : 1;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
    const compare = heading.hasAttribute('data-numeric')
      ? (a: string, b: string) => numberIn(a) - numberIn(b)
      : collator.compare;
    rows = rows
      .map((row) => ({ row, text: textAt(row, heading.cellIndex) }))
      .sort((a, b) => sign * compare(a.text, b.text))
      .map(({ row }) => row);
    show();
  }

  const headings = findAll<HTMLTableCellElement>('thead th', table);
  for (const heading of headings) {
    const button = document.createElement('button');
    button.textContent = heading.textContent;
    button.onclick = () => sortBy(heading);
    heading.replaceChildren(button);
  }
  search.oninput = show;
  more.onclick = () => {
    limit += pageSize;
    show();
  };
  find('#finder').hidden = false;
  show();
}

findAll<HTMLTableElement>('#students').forEach(enliven);
