import { z } from 'zod';

export { json, jsonObject, path } from '../engine/plain-data.ts';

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
