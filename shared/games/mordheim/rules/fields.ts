import { z } from 'zod';
import { nameSchema } from '../../../engine/roster.ts';
import { amount, profileSchema, ref, refs } from './entries.ts';

export const titled = <T extends z.ZodType>(title: string, schema: T) => schema.meta({ title });
export const collection = <T extends z.ZodType>(title: string, entry: T) =>
  titled(title, z.record(z.string(), entry));
export const flag = (title: string) => titled(title, z.boolean().optional());
export const few = (title: string) => titled(title, z.int().min(0).max(20).optional());
export const count = (title: string) => titled(title, amount);
export const pace = (title: string) => titled(title, amount.min(1));

export const barred = titled('Not for', refs('warbands').optional());
export const described = { name: nameSchema, text: titled('Effect', z.string().max(2000)) };

export const recruit = {
  name: nameSchema,
  cost: amount,
  race: ref('races').optional(),
  profile: profileSchema,
  traits: titled('Special rules', refs('traits')),
  skillLists: titled('Skill lists', refs('skillLists')),
  magic: ref('lores').optional(),
};
