import { groupBy } from '../../common/order.js';
import { folderOf, type Recogniser } from './delivery.js';
import { stemOf, type SentFile } from './sent-file.js';

const NAMED = /^(?<name>[^ .]*?)(?<late>_LATE)?_(?<id>[1-9]\d*)_(?<upload>[1-9]\d*)_./su;
const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)_(?<upload>[1-9]\d*)_./s;

const fieldsOf = ({ name }: SentFile) => (ANONYMOUS.exec(name) ?? NAMED.exec(name))?.groups;

export function canvas(files: readonly SentFile[]): Recogniser {
  // Each upload has a number of its own. hw_1_2_ann.json and hw_1_2_bob.json are two students.
  const uploadOf = (file: SentFile) => {
    const fields = fieldsOf(file);
    return fields && `${folderOf(file)}${fields.id}_${fields.upload}`;
  };
  const uploads = groupBy(files, uploadOf);
  const isShared = (file: SentFile) =>
    uploads.get(uploadOf(file))!.some(({ name }) => stemOf(name) !== stemOf(file.name));

  return (file) => {
    const fields = fieldsOf(file);
    if (!fields || isShared(file)) return undefined;
    return {
      platform: 'canvas',
      senders: [{ id: fields.id, name: fields.name }],
      sequence: Number(fields.upload),
      flaggedLate: fields.late !== undefined,
      returnAs: `${stemOf(file.name)}.html`,
    };
  };
}
