/** An element that the page's template is known to hold. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export const findAll = <Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] => Array.from(within.querySelectorAll<Found>(selector));
