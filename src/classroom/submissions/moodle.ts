import type { Recogniser } from './delivery.js';

// Moodle turns the underscores of a name into spaces.
const PREFIX = /^(?<name>[^_]*)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)(?<end>_|$)/;

export const moodle: Recogniser = ({ folders, name }) => {
  const fields = [...folders, name].map((segment) => PREFIX.exec(segment)?.groups).find(Boolean);
  if (!fields) return undefined;
  return {
    platform: 'moodle',
    senders: [{ id: fields.id, name: fields.name.trim() || undefined }],
    returnAs: `${fields.name}_${fields.id}_assignsubmission_${fields.plugin}${fields.end}/feedback.html`,
  };
};
