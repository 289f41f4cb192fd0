/** Which campaign a window is showing, and the last entry that it has seen. */
export interface Revision {
  campaign: string;
  seq: number;
}

export interface Request {
  call: string;
  input: unknown;
  /** A write sent twice with one id is carried out once. */
  id?: string;
  /** A write is refused if what it would change has changed since this revision. */
  expects?: Revision | null;
}

export interface Failure {
  /** `against-rules` can be overridden with a reason; `stale` means the window was out of date. */
  code: string;
  /** A sentence for the user. */
  message: string;
  field?: string;
}

/** Errors are values, because one thrown across IPC would become a string. */
export type Response<T = unknown> = { revision: Revision | null } & (
  { ok: true; value: T } | { ok: false; error: Failure }
);
