import { z } from 'zod';
import { capitalised } from './words.ts';
import { isObject, type Json, type JsonObject } from './json.ts';
import { memoised } from './memoised.ts';
import { valueAt } from './patch.ts';

/**
 * A JSON Schema, from which one component draws every editor. Besides `title` and `description`,
 * a schema's `.meta()` may say:
 * - `ref: 'traits'`: the string is the id of an entry in that collection of the rules (dots nest);
 * - `hidden`: keep the value but do not show it; `long`: a text of several lines;
 * - `suggest: [...]`: values offered while typing; `table`: a dice table.
 */
export type FormSchema = JsonObject;

/** For each `ref` in a schema, what may be chosen. */
export type Choices = Record<string, { id: string; label: string }[]>;

export const formSchema = memoised(
  (schema: z.ZodType) => z.toJSONSchema(schema, { io: 'input' }) as FormSchema,
);

/** The same schema, several times quicker, for one that checks thousands of values. */
export const compiled = memoised((schema: z.ZodType) => z.compile(schema)) as <T>(
  schema: z.ZodType<T>,
) => z.ZodType<T>;

export function choicesFor(schemas: readonly FormSchema[], rules: Json): Choices {
  const choices: Choices = {};
  const visit = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    if (isObject(node) && typeof node.ref === 'string' && !(node.ref in choices)) {
      const entries = valueAt(rules, node.ref.split('.'));
      choices[node.ref] = Object.entries(isObject(entries) ? entries : {}).map(([id, entry]) => ({
        id,
        label: isObject(entry) && typeof entry.name === 'string' ? entry.name : id,
      }));
    }
    Object.values(node).forEach(visit);
  };
  visit(schemas);
  return choices;
}

/** The first thing wrong with `value`, placed by the names that the user knows. */
export function complaint(error: z.ZodError, value: unknown): string {
  const [issue] = error.issues;
  if (!issue) return 'That is not valid.';
  let node = value;
  const place = issue.path.map((key, depth) => {
    node = (node as Record<PropertyKey, unknown> | null | undefined)?.[key];
    if (isObject(node) && typeof node.name === 'string' && node.name.trim()) return node.name;
    const isNameless = depth === issue.path.length - 2 && issue.path.at(-1) === 'name';
    if (isObject(node) && (isNameless || node.name === '')) return 'the new entry';
    return typeof key === 'number' ? String(key + 1) : capitalised(String(key));
  });
  const message = issue.message.replace(/\.?$/, '.');
  if (message.startsWith(`${place.at(-1)} `)) place.pop();
  return place.length ? `${capitalised(place.slice(-3).join(' › '))}: ${message}` : message;
}
