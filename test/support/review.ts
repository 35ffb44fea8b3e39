import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { onTestFinished } from 'vitest';
import { COMMAND, nimgrade, scratch } from './command.js';
import { RIGHT, STARTER } from './starter.js';

/** The starter with a class. A student is their changes to the right answers, or a file's text. */
export function classOf(students, files = {}) {
  const sent = Object.entries(students).map(([name, work]) =>
    name.includes('.')
      ? [`class/${name}`, work]
      : [`class/${name}.json`, { answers: { ...RIGHT, ...work } }],
  );
  return scratch({ 'week.yaml': STARTER, ...Object.fromEntries(sent), ...files });
}

/** Runs `review` until the test ends. `limit` caps the size of the files that it writes, in KiB. */
export async function startReview(cwd, options = [], limit = undefined) {
  const line = [process.execPath, COMMAND, 'review', 'week.yaml', 'class', ...options];
  const [program, ...args] = limit
    ? ['bash', '-c', `ulimit -f ${limit}; exec "$@"`, '-', ...line]
    : line;
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => kill());
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [address] = String(printed).match(/http:\S+/);

  async function call(name, request = {}) {
    const response = await fetch(address + name, { method: 'POST', body: JSON.stringify(request) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  /** Marks an item as the page would. */
  const mark = ({ part, students, standing }, change) =>
    call('save', {
      part,
      students,
      marker: 'Tam',
      was: standing.draft,
      draft: { ...standing.draft, ...change },
    });

  return { address, kill, call, mark, items: (queue) => call('items', { queue }) };
}

export function marksIn(cwd, name = 'week.marks.csv') {
  if (!existsSync(join(cwd, name))) return [];
  return Papa.parse(readFileSync(join(cwd, name), 'utf8'), { header: true, skipEmptyLines: true })
    .data;
}

/** Grades the class, and gives each student's parts by their ids. */
export function regrade(cwd, ...options) {
  const { status, stderr } = nimgrade(['grade', 'week.yaml', 'class', '--out', 'out', ...options], {
    cwd,
  });
  if (status !== 0) throw new Error(stderr);
  const { students } = JSON.parse(readFileSync(join(cwd, 'out/results.json'), 'utf8'));
  const byId = (parts) => Object.fromEntries(parts.map((part) => [part.id, part]));
  return Object.fromEntries(students.map(({ student, parts }) => [student.id, byId(parts)]));
}
