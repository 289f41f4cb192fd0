import { folded } from '../../engine/words.ts';
import { glossary, roleOf, statOf } from '../vocabulary.ts';
import type { Meaning } from './grid.ts';

/** `cost` is a header that does not say whether it is for one model or for the row. */
export type Heading = Meaning | 'cost';

const known = glossary<Exclude<Heading, 'ignore' | 'stat'>>({
  name: 'name, names, fighter name, model name, warrior name, hero name, character, character name, group name, nickname, nom, nombre, nome, naam, namn, imię, имя, 名前',
  type: 'type, unit, units, unit type, unit name, fighter, fighters, fighter type, model, model type, warrior, warriors, warrior type, troop, troops, troop type, profile, class, warband, member, members, miniature, typ, einheit, krieger, kämpfer, modell, unité, guerrier, figurine, tipo, unidad, guerrero, jednostka, тип',
  count:
    'count, qty, quantity, number, no, num, amount, models, number of models, no of models, model count, size, group size, anzahl, anz, menge, stück, quantité, qté, nb, effectif, cantidad, quantità, aantal, antal, ilość, количество',
  each: 'unit cost, cost each, each, base cost, base, base points, unit price, price each, points each, pts each, hire fee, hire cost, einzelpreis, grundkosten, coût unitaire, prix unitaire',
  cost: 'cost, costs, points, point, pts, pt, price, gold, gc, gold crowns, crowns, value, points cost, point cost, points value, kosten, punkte, preis, gk, coût, prix, coste, costo, puntos, precio, punti, punten, koszt, punkty, стоимость, очки',
  extra: 'upgrade cost, upgrades cost, extra cost',
  total: 'total, totals, sum, subtotal, summe, gesamt, gesamtkosten, totale, totaal, suma, итого',
  role: 'role, rank, category, kind, hero/henchman, hero or henchman, rolle, rang, kategorie',
  faction: 'faction, army, fraktion, warband type',
  experience: 'xp, exp, experience, renown, erfahrung, ep, experiencia, total xp',
  gear: 'equipment, gear, wargear, weapon, weapons, armour, armor, items, weapons and armour, ausrüstung, waffen, équipement, armes, equipo, armas',
  skill: 'skill, skills, abilities, special rules, traits, spells, fertigkeiten, compétences',
  injury: 'injury, injuries, scars, verletzungen, blessures',
  keywords: 'keywords, runemarks',
  notes: 'note, notes, comment, comments, remarks, notizen, bemerkung, kommentar, notas',
});

const MONEY = /cost|price|points|pts|gold|gc|kosten|preis|punkte|cout|prix|coste|puntos/;

export function headingOf(cell: string): Heading {
  if (cell.length > 60) return 'ignore';
  if (cell === '#') return 'count';
  const bare = cell.replace(/[([].*[)\]]/, '');
  const exact = known(cell) ?? (statOf(bare) ? 'stat' : undefined);
  if (exact) return exact;
  const word = folded(cell);
  if (MONEY.test(word) && !/\d|upkeep|left|remaining|exp|xp/.test(word)) {
    if (/equip|gear|weapon|armo|skill|advance|ausrustung|waffen/.test(word)) return 'extra';
    if (/total|sum|gesamt|group/.test(word)) return 'total';
    if (/each|per|unit|model|base|einheit|stuck|einzel/.test(word)) return 'each';
    if (cell.split(/[^\p{L}]+/u).every((part) => part.length < 3 || known(part))) return 'cost';
  }
  if (/^(start\w*|current|base) (xp|exp\w*)$/i.test(bare.trim())) return 'experience';
  const role = roleOf(bare);
  return known(bare) ?? (role === 'hero' || role === 'henchman' ? 'type' : 'ignore');
}

export function isTotalLabel(cell: string): boolean {
  return /^(?:(?:grand|sub|warband|zwischen)[ -]?)?(?:totals?|totale|totaal|sum|summe|suma|gesamt\p{L}*|insgesamt|итого)(?![\p{L}])/iu.test(
    cell,
  );
}

/** Costs are whole numbers or nearly, so three digits after a mark are thousands. */
export function numberIn(cell: string): number | null {
  if (/^\d(\.\d+)?e[+-]?0?\d$/i.test(cell)) return Number(cell);
  const [, digits] =
    /^[x×€£$]? ?(-?\d[\d.,' ]{0,14}?) ?(?:[x×€£$]|gcs?|gk|g|co|pts?|points?|p|xp|gold|crowns)?\.?$/i.exec(
      cell.normalize('NFKC').replace('−', '-'),
    ) ?? [];
  if (digits === undefined) return null;
  const value = Number(digits.replace(/[.,' ](?=\d{3}(?!\d))/g, '').replace(',', '.'));
  return Number.isFinite(value) ? value : null;
}

export function isBlank(cell: string): boolean {
  return /^(?:[-–—]*|n\/?a|none|null)$/i.test(cell);
}

/** Drops the limit that players note beside a type: "Troll (0-1)", "Sluggas (5 max)". */
export function withoutLimit(type: string): string {
  return type.replace(/(?<=\S) ?\((?:max\.? ?)?[\d¼½¾+/ –-]{1,9}(?:max)?\)$/i, '');
}
