/** Something that cannot be done, with a sentence for the user. Any other error is a bug. */
export class Refusal extends Error {
  readonly code: string;
  /** The key of the question or field at fault, so that the screen can refuse it in place. */
  readonly field: string | undefined;

  constructor(message: string, details: { code?: string; field?: string } = {}) {
    super(message);
    this.code = details.code ?? 'refused';
    this.field = details.field;
  }
}

/** The sentence with which `work` is refused, or null if it goes through. */
export function whyRefused(work: () => unknown): string | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
