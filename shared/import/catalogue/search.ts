import Fuse from 'fuse.js';
import type { FighterReading } from '../../engine/reading.ts';
import { folded } from '../../engine/words.ts';
import { keyOf, type Catalogue } from './catalogue.ts';
import type { CatalogueFighter } from './entries.ts';

const MOST_FOUND = 80;

export type Hit = FighterReading & { key: string };

const indexes = new WeakMap<Catalogue, Fuse<{ text: string }>>();

const described = ({ name, warband, subfaction }: CatalogueFighter) =>
  `${name} ${warband} ${subfaction}`;

/** Every word must match the name or the faction, allowing for slips. `faction` comes first. */
export function searchCatalogue(catalogue: Catalogue, text: string, faction: string): Hit[] {
  const words = text
    .split(/[\s-]+/)
    .map(folded)
    .filter(Boolean)
    .slice(0, 8);
  const own = new Set(catalogue.inFaction(faction));
  const found = words.length ? matching(catalogue, words) : [...own];
  const wanted = words.join('');
  const rank = (fighter: CatalogueFighter) => {
    const name = folded(fighter.name);
    const closeness = name === wanted ? 3 : name.startsWith(wanted) ? 2 : +name.includes(wanted);
    const isFaction = folded(fighter.warband) === wanted;
    return (own.has(fighter) ? 8 : 0) + (isFaction ? 4 : closeness);
  };
  return found
    .map((fighter) => ({ fighter, rank: rank(fighter) }))
    .sort((a, b) => b.rank - a.rank || heroFirst(a.fighter, b.fighter))
    .slice(0, MOST_FOUND)
    .map(({ fighter }) => ({ ...catalogue.reading(fighter), abilities: [], key: keyOf(fighter) }));
}

function heroFirst(a: CatalogueFighter, b: CatalogueFighter): number {
  const isHero = ({ runemarks }: CatalogueFighter) => Number(runemarks.includes('hero'));
  return isHero(b) - isHero(a) || a.name.localeCompare(b.name, 'en');
}

function matching(catalogue: Catalogue, words: readonly string[]): CatalogueFighter[] {
  const { fighters } = catalogue;
  const index =
    indexes.get(catalogue) ??
    new Fuse(
      fighters.map((fighter) => ({ text: folded(described(fighter)) })),
      {
        keys: ['text'],
        threshold: 0.3,
        ignoreLocation: true,
        ignoreFieldNorm: true,
        includeScore: true,
      },
    );
  indexes.set(catalogue, index);
  const slips = new Map<number, number[]>();
  for (const word of words) {
    for (const { refIndex, score = 0 } of index.search(word)) {
      slips.set(refIndex, [...(slips.get(refIndex) ?? []), score]);
    }
  }
  const scored = [...slips]
    .filter(([, scores]) => scores.length === words.length)
    .map(([at, scores]) => ({ at, score: scores.reduce((all, score) => all + score) }));
  // Near misses are offered only where nothing matches better.
  const best = Math.min(...scored.map(({ score }) => score));
  return scored.filter(({ score }) => score < best + 0.05).flatMap(({ at }) => fighters[at] ?? []);
}
