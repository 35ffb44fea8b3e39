/** Makes text that users wrote safe to print in a terminal or a CI log. */

const LINE_BREAK = /\r\n?|[\n\u0085\u2028\u2029]/g;
// Lone surrogates and the two non-characters are here because XML may not hold them.
const ACTIVE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Cs}\ufffe\uffff]/gu;

export const spellOut = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Keeps line breaks, and spells out other control characters and bidirectional overrides. A space
 * parts the marks with which GitHub (`::`, `##[`) and Azure (`##vso[`) start a log command.
 */
export const plain = (text: string): string =>
  text
    .replace(LINE_BREAK, '\n')
    .replaceAll('\t', ' ')
    .replace(ACTIVE, spellOut)
    .replace(/:(?=:)|##(?=(?:vso)?\[)/gi, '$& ');

/** For a name or an answer, which must not be able to pass for another line of the output. */
export const plainLine = (text: string): string => plain(text).replaceAll('\n', ' ');
