import { isObject, type Json } from './json.ts';
import { valueAt } from './patch.ts';

/** The first id in `value` that a `ref` of its form schema cannot find in the rules. */
export function danglingIn(
  schema: Json | undefined,
  value: Json | undefined,
  rules: Json,
): string | null {
  if (!isObject(schema) || value === undefined || value === null) return null;
  if (typeof schema.ref === 'string' && typeof value === 'string') {
    return value && valueAt(rules, [...schema.ref.split('.'), value]) === undefined ? value : null;
  }
  const variants = [schema.anyOf, schema.oneOf].flatMap((list) =>
    Array.isArray(list) ? (list as Json[]) : [],
  );
  const fitting = variants.filter((variant) =>
    Object.entries(valueAt(variant, ['properties']) ?? {}).every(
      ([key, part]: [string, unknown]) =>
        !isObject(part) || part.const === undefined || part.const === valueAt(value, [key]),
    ),
  );
  const parts = typeof value === 'object' ? Object.entries(value) : [];
  const faults = [
    ...fitting.map((variant) => danglingIn(variant, value, rules)),
    ...parts.flatMap(([key, part]: [string, Json | undefined]) => [
      danglingIn(schema.propertyNames, key, rules),
      danglingIn(
        valueAt(schema, ['properties', key]) ?? schema.additionalProperties ?? schema.items,
        part,
        rules,
      ),
    ]),
  ];
  return faults.find(Boolean) ?? null;
}
