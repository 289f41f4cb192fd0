import type { SideEntry } from '#shared/campaign/battles.ts';
import type { SideView } from '#shared/campaign/views/battle.ts';
import type { Result } from '#shared/engine/battle.ts';
import type { Json } from '#shared/engine/json.ts';

/** The battle form as the players have filled it in so far. */
export class Sides {
  entries = $state.raw<SideEntry[]>([]);
  /** Until a result is chosen, the entries say "draw" and the form shows none. */
  decided = $state(false);
  /** By warband, who was ticked by default when the form was last drawn. */
  readonly #presets: Record<string, readonly string[] | undefined> = {};

  constructor(entries: SideEntry[] = [], decided = false) {
    this.entries = entries;
    this.decided = decided;
  }

  get warbands(): string[] {
    return this.entries.flatMap((entry) => entry.warband ?? []);
  }

  add(warband: string | null): void {
    const result = 'draw';
    this.#regroup([
      ...this.entries,
      warband ? { warband, result } : { warband: null, name: 'Visitor', result },
    ]);
  }

  remove(place: number): void {
    this.#regroup(this.entries.toSpliced(place, 1));
  }

  reset(): void {
    this.#regroup(this.entries);
  }

  change(place: number, parts: Partial<SideEntry>): void {
    this.entries = this.entries.map((entry, at) =>
      at === place ? ({ ...entry, ...parts } as SideEntry) : entry,
    );
  }

  /** Between two warbands, a `sole` flag given to one is taken from the other, and the reverse. */
  detail(place: number, id: string, value: Json, sole = false): void {
    const shared = sole && this.entries.length === 2;
    this.entries = this.entries.map((entry, at) =>
      entry.warband !== null && (at === place || shared)
        ? { ...entry, details: { ...entry.details, [id]: at === place ? value : !value } }
        : entry,
    );
  }

  /** Someone freed, recruited or laid up since the marks were made joins or leaves the battle. */
  follow({ warband, muster }: SideView): void {
    const place = this.entries.findIndex((entry) => entry.warband === warband);
    const entry = this.entries[place];
    if (!entry?.warband || !muster) return;
    const now = muster.rows.filter((row) => row.fielded).map((row) => row.id);
    const before = this.#presets[entry.warband] ?? now;
    this.#presets[entry.warband] = now;
    if (!entry.fighters || before.join() === now.join()) return;
    const joined = now.filter((id) => !before.includes(id)).map((id) => [id, {}] as const);
    const kept = Object.entries(entry.fighters).filter(
      ([id]) => now.includes(id) || !before.includes(id),
    );
    this.change(place, { fighters: Object.fromEntries([...joined, ...kept]) });
  }

  /** One click settles a game of two. With more sides, later clicks adjust one side each. */
  decide(place: number, result: Result): void {
    const { entries } = this;
    const opposite: Result = result === 'win' ? 'loss' : result === 'loss' ? 'win' : 'draw';
    const keepOthers = entries.length > 2 && this.decided;
    this.entries = entries.map((entry, at) => {
      if (at === place) return { ...entry, result };
      const clashes = [entry.result, result].sort().join() === 'draw,win';
      return keepOthers && !clashes ? entry : { ...entry, result: opposite };
    });
    this.decided = true;
  }

  /** Marks can name an opponent's fighters, so they start afresh when the sides change. */
  #regroup(entries: SideEntry[]): void {
    this.entries = entries.map((entry) =>
      entry.warband === null ? entry : { warband: entry.warband, result: entry.result },
    );
    this.decided = false;
  }
}
