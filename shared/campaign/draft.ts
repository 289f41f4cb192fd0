import { copy, type Json, type Thawed } from '../engine/json.ts';
import { diff, patchedInPlace, reshapes, type Patch } from '../engine/patch.ts';
import { Refusal } from '../engine/refusal.ts';
import { splitId, type Doc, type DocId } from './documents.ts';
import type { Shelf } from './journal.ts';

export function missing(doc: string): Refusal {
  return new Refusal(`This campaign has no such ${splitId(doc).kind}.`, { code: 'missing' });
}

/** Private copies of documents. Nothing changes until the books record its patches. */
export class Draft {
  readonly #shelf: Shelf;
  readonly #copies = new Map<string, Json | undefined>();
  readonly #edited: string[] = [];

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** The document as this draft has it, for reading. */
  find(doc: string): Json | undefined {
    const isOwn = this.#copies.size > 0 && this.#copies.has(doc);
    return isOwn ? this.#copies.get(doc) : this.#shelf.find(doc);
  }

  edit<Id extends DocId>(doc: Id): Thawed<Doc<Id>> {
    const found = this.find(doc);
    if (found === undefined) throw missing(doc);
    if (this.#shelf.scratch || this.#copies.has(doc)) return found as Thawed<Doc<Id>>;
    const copied = this.#shelf.spares?.get(doc) ?? copy(found);
    this.#shelf.spares?.delete(doc);
    this.#edited.push(doc);
    this.#copies.set(doc, copied);
    return copied as Thawed<Doc<Id>>;
  }

  create<Id extends DocId>(doc: Id, value: Doc<Id>): void {
    this.replace(doc, copy(value as Json));
  }

  /** Undefined removes the document. The value may share parts with others: do not `edit` it. */
  replace(doc: string, value: Json | undefined): void {
    this.#copies.set(doc, value);
  }

  patches(): Patch[] {
    const patches: Patch[] = [];
    for (const [doc, after] of this.#copies) {
      if (this.#shelf.scratch) patches.push({ doc, path: [], after });
      else for (const patch of diff(doc, this.#shelf.find(doc), after)) patches.push(patch);
    }
    return patches;
  }

  /** The patches to record. With spares, later drafts go on changing this one's copies. */
  close(): Patch[] {
    const patches = this.patches();
    const { spares } = this.#shelf;
    if (!spares) return patches;
    for (const [doc, value] of this.#copies) {
      if (this.#edited.includes(doc) && value) spares.set(doc, value);
      else spares.delete(doc);
    }
    for (const patch of patches) {
      const { doc, path, before, after } = patch;
      const spare = spares.get(doc);
      if (!spare) continue;
      patch.after = copy(after);
      // Patching it again makes anew the fighters that a step has left in V8's slow form.
      if (path[0] === 'fighters' && reshapes(patch)) {
        spares.set(doc, patchedInPlace(spare, { doc, path, before, after: copy(after) }));
      }
    }
    return patches;
  }
}
