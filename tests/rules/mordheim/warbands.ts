import { mordheim } from '#shared/games/mordheim/index.ts';
import { sitDown } from '../table.ts';

export const { rules } = mordheim.blank;

/** A warrior as the list gives it, with `own` laid over. Its id is its name in lower case. */
export function warrior(name, unit, own = {}, warband = 'reikland') {
  const type = rules.warbands[warband].units[unit] ?? rules.hiredSwords[unit];
  const { role = 'hired sword', cost, race, profile, traits, skillLists, equipment, magic } = type;
  const xp = own.xp ?? type.xp ?? 0;
  const steps = (own.role ?? role) === 'hero' ? rules.experience.heroes : rules.experience.henchmen;
  return {
    ...{ id: name.toLowerCase(), name, status: 'active', role, type: type.name, unit, count: 1 },
    ...{ cost, race, profile, traits, skillLists, equipment, magic, xp, advances: {} },
    ...{ advanced: steps.filter((step) => step <= xp).length, gear: ['dagger'], skills: [] },
    ...{ mutations: [], spells: [], injuries: [], hates: [], jobs: [] },
    ...{ misses: 0, sick: 0, farming: 0, cold: 0, ...own },
  };
}

export function staff(trade, own = {}) {
  const { name, staff: person } = rules.additions[trade];
  return warrior(name, 'warrior', {
    ...person,
    role: 'staff',
    unit: `staff/${trade}`,
    jobs: ['rest'],
    ...own,
  });
}

/** Nine Reiklanders. Surviving one battle earns none of them an advance. */
export const nine = () => [
  warrior('Captain', 'mercenary-captain'),
  warrior('Hans', 'champion', { gear: ['dagger', 'sword', 'light-armour', 'lucky-charm'] }),
  warrior('Kurt', 'youngblood'),
  warrior('Spears', 'warrior', { count: 4 }),
  warrior('Bows', 'marksman', { count: 2 }),
];

export const undead = () => [
  warrior('Count', 'vampire', {}, 'undead'),
  warrior('Necro', 'necromancer', {}, 'undead'),
  warrior('Zombies', 'zombie', { count: 4, gear: [] }, 'undead'),
];

/** Dice that change nothing that a test is not about: no doubles, injuries, sickness or raids. */
export function quietly({ key, input }) {
  if (key === 'exploration') return '123456123456'.slice(0, input.dice.length);
  if (key.startsWith('injury')) return input.dice.length === 2 ? '44' : '4';
  if (key.startsWith('advance')) return input.dice.length === 2 ? '34' : '1';
  return '3'.repeat(input.dice.length);
}

export function campaign(changeRules?) {
  const table = sitDown(mordheim, changeRules);

  function warband(fighters = nine(), { camp = {}, name = 'Lanterns', ...more } = {}) {
    const band = table.warband(name, {
      ...{ leader: fighters[0].id, foundedWith: 9, gold: 100, ...more },
      fighters: Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter])),
      camp: { ...mordheim.blank.roster.camp, ...camp },
    });
    const side = ({ result = 'loss', marks = {}, without = [], details } = {}) => {
      const { rows } = mordheim.battle.muster(table.books.view(band.id), {});
      const going = rows.filter(({ id, fielded }) => fielded && !without.includes(id));
      const fighters = Object.fromEntries(going.map(({ id }) => [id, marks[id] ?? {}]));
      return { warband: band.id, result, fighters, details };
    };
    const row = (id) =>
      band.sheet.sections.flatMap((each) => each.fighters).find((f) => f.id === id);
    return Object.assign(band, {
      side,
      row,
      stat: (id, stat) => row(id).stats.find(({ label }) => label === stat).value,
      /** A battle against someone from outside the campaign; a loss unless it says otherwise. */
      fight({ rating = 0, ...own } = {}) {
        const result = own.result === 'win' ? 'loss' : 'win';
        table.battle([
          side(own),
          { warband: null, name: 'Strangers', result, figures: { rating } },
        ]);
        return band;
      },
      /** Plays on with quiet dice, to the end or up to the step `until`. */
      playOn(answers = {}, until?) {
        return band.play(answers, { until, otherwise: quietly });
      },
    });
  }
  return { table, warband };
}

export const warband = (fighters?, more?) => campaign().warband(fighters, more);

export const permanent = (type = 'tents', more = {}) => ({
  camp: { permanent: true, beds: 15, type, ...more },
});

export const heroes = (count, own = {}) =>
  Array.from({ length: count }, (_, n) =>
    warrior(`H${n}`, 'warrior', { role: 'hero', xp: 20, ...own }),
  );

/** A warband with one hero for each die, stopped before the sale. */
export function explored(exploration, answers = {}, type = 'reikland') {
  const band = warband([...heroes(exploration.length), warrior('Spears', 'warrior')], {
    type,
    gold: 0,
  });
  return band.fight().playOn({ exploration, ...answers }, 'wyrdstone');
}

export const nextCost = (band) => band.sheet.camp.panels[1].figures.at(-1)?.value;

/** A battle and its aftermath, in which no wyrdstone is sold. */
export const turn = (band, answers = {}, battle = {}) =>
  band.fight(battle).playOn({ sell: '0', ...answers });
export const errand = (band, id) => band.start('trade').answer({ errand: id });
/** The ids that the open question offers, without those that the rules block. */
export const allowed = (band, key) =>
  band.questions[key].input.options.filter(({ blocked }) => !blocked).map(({ id }) => id);
export const hounds = (own = {}) =>
  warrior('Hounds', 'warhound', { gear: [], ...own }, 'witch-hunters');
export const CAPTIVE = { captor: { warband: null, name: 'Rats' } };
