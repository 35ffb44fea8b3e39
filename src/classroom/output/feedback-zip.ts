import { Zip, ZipDeflate } from 'fflate';
import type { Pieces } from '../../report/frame.js';
import type { OutputFolder } from './folder.js';

// A zip holds local times, so only a local date gives the same bytes in every time zone.
const MODIFIED = new Date(2000, 0, 1, 12);

/** The reports, under the names by which Canvas or Moodle hands each to its student. */
export function feedbackZip(folder: OutputFolder) {
  const file = folder.stream('feedback.zip');
  // fflate reports what its callback throws back to the callback, so it only gathers bytes.
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk));
  const drain = () => chunks.splice(0).forEach((chunk) => file.add(chunk));
  return {
    add(name: string, report: Pieces): void {
      const entry = new ZipDeflate(name, { level: 1 });
      entry.mtime = MODIFIED;
      zip.add(entry);
      entry.push(Buffer.concat(report), true);
      drain();
    },
    end(): void {
      zip.end();
      drain();
      file.end();
    },
  };
}
