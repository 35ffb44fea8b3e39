/** Text as HTML, for the markup that is too plentiful to pass through a template. */
export const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
