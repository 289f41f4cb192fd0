import { isObject, type Json } from '../engine/json.ts';
import { valueAt, type Patch } from '../engine/patch.ts';
import type { Line } from '../engine/step.ts';
import { capitalised } from '../engine/words.ts';
import type { Source } from './books.ts';
import { splitId } from './documents.ts';

export function shown(value: Json | undefined): string {
  if (value === undefined || value === null || value === '') return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return String(value);
  if (!isObject(value)) return value.map(shown).join(', ') || 'nothing';
  if (typeof value.name === 'string') return value.name;
  return Object.entries(value)
    .map(([key, part]) => `${key} ${shown(part)}`)
    .join(', ');
}

const subjectOf = ({ path }: Patch) => (path[0] === 'fighters' ? path[1] : undefined);

/** "Vask › Renown". */
export function placeOf(source: Source, patch: Patch): string {
  const { doc, path } = patch;
  const root = source.find(doc);
  const names = path.map((key, depth) => {
    const name = valueAt(root, [...path.slice(0, depth + 1), 'name']);
    if (typeof name === 'string') return name;
    return capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  });
  const told = names.filter((_, depth) => path[depth] !== 'rows').slice(subjectOf(patch) ? 1 : 0);
  return told.join(' › ') || capitalised(splitId(doc).kind);
}

/** "Vask › Renown: 1 → 2". */
export function describePatch(source: Source, patch: Patch): Line {
  const text = `${placeOf(source, patch)}: ${shown(patch.before)} → ${shown(patch.after)}`;
  return { text, subject: subjectOf(patch) };
}
