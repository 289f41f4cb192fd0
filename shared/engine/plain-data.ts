import { z } from 'zod';
import type { Json } from './json.ts';

const MOST_NESTING = 32;

function isJson(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return true;
  if (typeof value !== 'object' || depth > MOST_NESTING) return false;
  if (Array.isArray(value)) return value.every((item) => isJson(item, depth + 1));
  return Object.entries(value).every(
    ([key, item]) => key !== '__proto__' && (item === undefined || isJson(item, depth + 1)),
  );
}

export const json = z.custom<Json>(
  (value) => isJson(value, 0),
  `Expected plain data, nested at most ${MOST_NESTING} deep`,
);
export const jsonObject = z.record(z.string(), json.optional());
export const path = z.array(z.string().refine((key) => key !== '__proto__')).max(MOST_NESTING);
