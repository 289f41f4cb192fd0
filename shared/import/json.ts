import type { z } from 'zod';
import { complaint } from '../engine/form.ts';
import { Refusal } from '../engine/refusal.ts';
import { refuseOvergrown } from './limits.ts';

/** Depth is measured first, so that nothing later can run out of stack. */
export function parseJson(text: string): unknown {
  let [depth, nodes, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') refuseOvergrown(++depth, ++nodes);
    else if (char === ']' || char === '}') depth--;
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, line] = /\(line (\d+)/.exec(String(error)) ?? [];
    const place = line ? ` at line ${line}` : '';
    throw new Refusal(`This JSON is damaged or cut short${place}. Export it again.`);
  }
}

export function shaped<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Refusal(`This ${what} is damaged. ${complaint(result.error, value)}`);
}
