const SPECIAL = /[&<>"']/g;

/** Text as HTML, for the markup that is too plentiful to pass through a template. */
export const escape = (text: string): string =>
  text.search(SPECIAL) < 0
    ? text
    : text.replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`);
