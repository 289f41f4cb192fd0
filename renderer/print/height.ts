import { sum } from '#shared/engine/figure.ts';
import type { Panel, Section } from '#shared/engine/sheet.ts';
import { BOX } from './boxes.ts';
import { ACROSS, columnsOf, LETTER, withoutColumn } from './columns.ts';
import { carriedBy, kindOf, MOST_BESIDE_NAME, tracksOf } from './fighters.ts';

/** Millimetres, near enough. */
const LINE = 3.4;
const LETTERS_A_NOTE_LINE = 45;

/** A name is set larger and bold, and may be all capitals. */
const NAME_LETTER = 2.4;

export function noteLines({ figures = [], notes = [] }: Panel): number {
  const lines = notes.map(({ label, text = '' }) => (label + text).length / LETTERS_A_NOTE_LINE);
  return figures.length + sum(lines.map(Math.ceil));
}

/** The panels, which flow down three columns. */
export function flowHeight(panels: readonly Panel[]): number {
  const lines = panels.map(noteLines).filter(Boolean);
  return (LINE * sum(lines.map((own) => own + 2))) / 3;
}

export function gridHeight(section: Section, blanks: number, crowded: boolean): number {
  const { stats, weaponStats, tracks, names } = columnsOf(section, crowded);
  const rows = section.fighters.map((fighter) => {
    const carried = carriedBy(fighter);
    const isBeside = carried.length <= MOST_BESIDE_NAME;
    const named =
      fighter.name.length * NAME_LETTER +
      (kindOf(fighter) + (isBeside ? carried : '')).length * LETTER;
    const below = withoutColumn(tracksOf(fighter), tracks);
    const lines =
      Math.max(Math.ceil(named / names), fighter.weapons.length) +
      (isBeside ? 0 : Math.ceil((carried.length * LETTER) / ACROSS)) +
      Math.ceil(sum(below.map(({ label, max }) => label.length * LETTER + 6 + BOX * max)) / ACROSS);
    return lines * (LINE + 0.4) + (crowded ? 0.5 : 1.3);
  });
  const isTurned = [...stats, ...weaponStats, ...tracks].some(({ turned }) => turned);
  return (isTurned ? 19 : 7) + sum(rows) + 7.2 * blanks;
}

/** The key figures, and more than the above fell short by on any of 384 simulated sheets. */
const ALLOWANCE = 38;
const [TITLE_LINE, LETTERS_A_TITLE_LINE] = [7, 30];

export function surelyFits(size: string, title: string, heights: readonly number[]): boolean {
  const heading = TITLE_LINE * Math.ceil(title.length / LETTERS_A_TITLE_LINE);
  return ALLOWANCE + heading + sum(heights) <= (size === 'a4' ? 277 : 259);
}
