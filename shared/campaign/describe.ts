import { formSchema } from '../engine/form.ts';
import { isObject, type Json, type JsonObject } from '../engine/json.ts';
import { valueAt, withValue, type Patch } from '../engine/patch.ts';
import type { Line } from '../engine/step.ts';
import { capitalised, spaced } from '../engine/words.ts';
import type { Books, Source } from './books.ts';
import { schemaOf, splitId } from './documents.ts';
import { nameAt, nameOfId } from './names.ts';

/** Every form schema that a value in one place may have. */
type Shape = JsonObject[];

function shapeOf(schema: Json | undefined): Shape {
  if (!isObject(schema)) return [];
  return [schema, ...[schema.anyOf, schema.oneOf].flat().flatMap(shapeOf)];
}

const partOf = (shape: Shape, key: string): Shape =>
  shape.flatMap((schema) =>
    shapeOf(valueAt(schema, ['properties', key]) ?? schema.additionalProperties ?? schema.items),
  );

const keysOf = (shape: Shape): Shape => shape.flatMap((schema) => shapeOf(schema.propertyNames));

const metaOf = (shape: Shape, key: 'ref' | 'title') =>
  shape.map((schema) => schema[key]).find((text) => typeof text === 'string');

/** Whatever a user types has a limit or a pattern, so a string with none is an id. */
const holdsId = (shape: Shape) =>
  shape.some((s) => s.type === 'string' && !(s.maxLength ?? s.pattern ?? s.enum ?? s.const));

const subjectOf = ({ path }: Patch) => (path[0] === 'fighters' ? path[1] : undefined);

export interface Words {
  /** "Vask › Renown". */
  place: string;
  /** A value for that place. */
  shown: (value: Json | undefined) => string;
}

/** A patch in the editors' words, with a name for every id: the first that `sources` have for it. */
export function wordsFor(
  books: Books,
  patch: Patch,
  sources: readonly Source[] = [books.shelf],
): Words {
  const { doc, path, before, after } = patch;
  const rules = sources.map((source) => source.find('rules'));
  const roots = [
    ...sources.map((source) => source.find(doc)),
    ...[before, after].map((value) => withValue({}, path, value)),
  ];

  const named = (shape: Shape, text: string): string => {
    const ref = metaOf(shape, 'ref');
    if (ref) return nameAt(rules, [...ref.split('.'), text]) ?? text;
    return holdsId(shape) ? nameOfId(books, [...roots, ...rules], text) : text;
  };
  const labelOf = (shape: Shape, key: string): string => {
    const keys = keysOf(shape);
    return keys.length ? named(keys, key) : (metaOf(partOf(shape, key), 'title') ?? spaced(key));
  };
  const shown = (shape: Shape, value: Json | undefined): string => {
    if (value === undefined || value === null || value === '') return 'nothing';
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'number') return String(value);
    if (typeof value === 'string') return named(shape, value);
    if (!isObject(value)) {
      return value.map((item) => shown(partOf(shape, ''), item)).join(', ') || 'nothing';
    }
    if (typeof value.name === 'string') return shown(partOf(shape, 'name'), value.name);
    const parts = Object.entries(value).flatMap(([key, part]) => {
      const own = partOf(shape, key);
      if (part === undefined || own.some(({ hidden }) => hidden)) return [];
      const [label, text] = [labelOf(shape, key), shown(own, part)];
      if (label === text || (metaOf(own, 'ref') && part)) return text;
      return `${capitalised(label)}: ${isObject(part) && text.includes(':') ? `(${text})` : text}`;
    });
    return parts.join('; ') || 'nothing';
  };

  const schema = schemaOf(books.game, doc);
  let shape = shapeOf(schema && formSchema(schema));
  const labels = path.map((key, depth) => {
    const name = keysOf(shape).length ? nameAt(roots, path.slice(0, depth + 1)) : undefined;
    const label = name ?? capitalised(labelOf(shape, key));
    shape = partOf(shape, key);
    return label;
  });
  const told = labels
    .filter((label, depth) => path[depth] !== 'rows' && label !== labels[depth - 1])
    .slice(subjectOf(patch) ? 1 : 0);
  return {
    place: told.join(' › ') || capitalised(splitId(doc).kind),
    shown: (value) => shown(shape, value),
  };
}

/** "Vask › Renown: 1 → 2". */
export function describePatch(books: Books, patch: Patch): Line {
  const { place, shown } = wordsFor(books, patch);
  const text = `${place}: ${shown(patch.before)} → ${shown(patch.after)}`;
  return { text, subject: subjectOf(patch) };
}
