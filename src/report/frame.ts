/** HTML that many reports share is drawn and encoded once, with gaps for what differs. */

/** Markdown never passes a NUL on, so none comes from the assignment. */
export const GAP = '\0';

/** A text in UTF-8, as the pieces that make it up. */
export type Pieces = readonly Uint8Array[];

const encoder = new TextEncoder();

export const encode = (html: string): Uint8Array => encoder.encode(html);

export const cutAtGaps = (html: string): Pieces => html.split(GAP).map(encode);

export function fillGaps(frame: Pieces, fillings: readonly Pieces[]): Pieces {
  const pieces = [frame[0]];
  for (let gap = 0; gap < fillings.length; gap++) {
    for (const piece of fillings[gap]) pieces.push(piece);
    pieces.push(frame[gap + 1]);
  }
  return pieces;
}

export function decode(pieces: Pieces): string {
  const decoder = new TextDecoder();
  return pieces.map((piece) => decoder.decode(piece)).join('');
}
