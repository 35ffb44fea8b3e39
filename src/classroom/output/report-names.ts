import { groupBy } from '../../common/order.js';
import { digest } from '../marks/fingerprint.js';
import { REPORTS } from './folder.js';

const LONGEST = 60;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

const slug = (id: string): string =>
  id
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.@-]+|\.{2,}/g, '-')
    .replace(/^[.-]+/, '')
    .slice(0, LONGEST)
    .replace(DEVICE, '_$&');

/**
 * A report's path for each id. A plain id is its file's name. Any other, and any that a disk which
 * ignores case would confuse with another, gets a digest after "~", which no plain id holds.
 */
export function reportNames(ids: readonly string[]): string[] {
  const alike = groupBy(new Set(ids), (id) => id.toLowerCase());
  const uses = new Map<string, number>();
  return ids.map((id) => {
    const isPlain = slug(id) === id && id !== '' && alike.get(id.toLowerCase())!.length === 1;
    const name = isPlain ? id : `${slug(id) || 'student'}~${digest(id, 8)}`;
    const use = (uses.get(name.toLowerCase()) ?? 0) + 1;
    uses.set(name.toLowerCase(), use);
    return `${REPORTS}/${name}${use > 1 ? `~${use}` : ''}.html`;
  });
}
