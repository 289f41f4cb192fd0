import { z } from 'zod';
import type { Json } from '../engine/json.ts';

/**
 * `read` and `write` need an open campaign and run in one transaction. An `app` call needs none,
 * and may take its time.
 */
export type CallKind = 'read' | 'write' | 'app';

export interface Call<Kind extends CallKind, Input extends z.ZodType, Output> {
  kind: Kind;
  input: Input;
  /** Only its type is used. */
  output?: Output;
}

function declare<Kind extends CallKind>(kind: Kind) {
  return <Shape extends z.ZodRawShape>(shape: Shape) => ({
    returns: <Output = null>(): Call<Kind, z.ZodObject<Shape, z.core.$strict>, Output> => ({
      kind,
      input: z.strictObject(shape),
    }),
  });
}

export const read = declare('read');
export const write = declare('write');
export const app = declare('app');

export const id = z.string().min(1).max(100);
export const reason = z.string().trim().min(1).max(500);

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
