import type { z } from 'zod';
import type { Books } from '#shared/campaign/books.ts';
import type { Call, CallKind } from '#shared/contract/call.ts';
import type { Session } from './session.ts';

/** A call that returns nothing answers null. */
type Returned<Output> = [Output] extends [null] ? undefined | null : Output;

type Handler<C> =
  C extends Call<infer Kind, infer Input, infer Output>
    ? Kind extends 'app'
      ? (input: z.output<Input>, session: Session) => Returned<Output> | Promise<Returned<Output>>
      : (input: z.output<Input>, books: Books, session: Session) => Returned<Output>
    : never;

/** One handler for each call of a part of the contract. */
export type Handlers<Calls extends Record<string, Call<CallKind, z.ZodType, unknown>>> = {
  [Name in keyof Calls]: Handler<Calls[Name]>;
};
