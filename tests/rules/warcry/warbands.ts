import { warcry } from '#shared/games/warcry/index.ts';
import { sitDown } from '../table.ts';

export const SWORD = {
  name: 'Sword',
  minRange: 0,
  range: 1,
  attacks: 3,
  strength: 4,
  hit: 2,
  critical: 4,
};
export const BOW = {
  name: 'Bow',
  minRange: 3,
  range: 15,
  attacks: 2,
  strength: 3,
  hit: 1,
  critical: 3,
};
export const PROFILE = { move: 4, toughness: 4, wounds: 15, weapons: [SWORD, BOW] };

const CARD = { faction: 'Wardens', points: 100, runemarks: '', profile: PROFILE };
const FIGHTER = {
  ...CARD,
  status: 'active',
  type: 'Guard',
  role: 'fighter',
  leader: false,
  renown: 0,
  traits: [],
  injuries: [],
  artefact: null,
};

/** Eight fighters, `a` to `h`, led by `a`. `fighters` changes them, or adds more. */
export function eight({ fighters = {}, ...rest } = {}) {
  const leader = { role: 'hero', leader: true, renown: 1, traits: ['hardy-constitution'] };
  const ids = new Set([...'a b c d e f g h'.split(' '), ...Object.keys(fighters)]);
  return {
    faction: 'Wardens',
    alliance: 'order',
    reputation: 2,
    quest: { name: 'explore-the-gnarlwood', progress: 0 },
    fighters: Object.fromEntries(
      [...ids].map((id) => [
        id,
        { ...FIGHTER, id, name: id.toUpperCase(), ...(id === 'a' && leader), ...fighters[id] },
      ]),
    ),
    ...rest,
  };
}

export const at = (location, state = 'secure') => ({ camp: { location, state } });
export const on = (name, log = {}) => ({ quest: { name, progress: 0, ...log } });
export const bearing = (item) => ({ artefact: { item } });
/** Fighters from `c` on, with one of these artefacts each. */
export const carrying = (...items) =>
  Object.fromEntries(items.map((item, index) => ['cdefgh'[index], bearing(item)]));

/** The artefacts of power of the Grand Alliance of Order. */
export const ORDER = [
  'stormbringer',
  'the-conquerors-crown',
  'gromril-plate',
  'xintilian-stone',
  'tome-of-the-illuminate',
  'aetherquartz-ring',
];

/** A side of the battle form. `down` and `benched` are strings of fighters' letters. */
export function side(band, result, { down = '', benched = '', marks = {}, ...details } = {}) {
  const fielded = Object.values(band.roster.fighters).filter(
    ({ id, status }) => status === 'active' && !benched.includes(id),
  );
  const fighters = Object.fromEntries(
    fielded.map(({ id }) => [id, { down: down.includes(id), ...marks[id] }]),
  );
  return { warband: band.id, result, fighters, details };
}

/** Dice under which nothing happens: Flesh Wounds, no renown, empty hands, a quiet camp. */
export function quiet({ key, input }) {
  if (input.table === 'injury') return '41';
  if (input.table === 'exploration') return '14';
  if (key === 'check') return '66';
  return key.startsWith('renown/') ? '1' : undefined;
}

/** One warband, which fights visitors. */
export function campaign(roster = {}, changeRules?) {
  const table = sitDown(warcry, changeRules);
  const band = table.warband('Wardens', eight(roster));
  return Object.assign(band, {
    table,
    fight({ result = 'loss', enemy = {}, ...own } = {}) {
      const theirs = { win: 'loss', loss: 'win', draw: 'draw' }[result];
      const figures = { reputation: 0, ...enemy };
      table.battle([
        side(band, result, { attacker: false, ...own }),
        { warband: null, name: 'Visitors', result: theirs, figures },
      ]);
      return band;
    },
    /** Plays the aftermath, with quiet dice wherever none are given. */
    after: (answers = {}, until?) => band.play(answers, { until, otherwise: quiet }),
    fighter: (id) => band.roster.fighters[id],
    option: (key, id) => band.questions[key].input.options.find((option) => option.id === id),
    /** Puts types in the library, under their names in lower case. */
    stock(...types) {
      table.change('shared', (shared) => {
        for (const type of types)
          shared.types[type.name.toLowerCase()] = {
            ...CARD,
            role: 'fighter',
            alliance: 'order',
            ...type,
          };
      });
      return band;
    },
    /** The name of the artefact that a fighter bears. */
    borne: (id) => table.books.get('rules').artefacts[band.fighter(id).artefact?.item]?.name,
  });
}

/** Every D66 roll from `from` to `to`, as typed. */
export function d66(from, to = from) {
  const all = [1, 2, 3, 4, 5, 6].flatMap((tens) =>
    [1, 2, 3, 4, 5, 6].map((units) => tens * 10 + units),
  );
  return all.filter((score) => score >= from && score <= to).map(String);
}
