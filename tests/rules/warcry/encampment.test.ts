import { expect, test } from 'vitest';
import { at, campaign, on } from './warbands.ts';

test.each([
  ['secure', '26', 'secure'],
  ['secure', '14', 'threatened'],
  ['secure', '11', 'compromised'],
  ['threatened', '23', 'threatened'],
  ['threatened', '51', 'compromised'],
  ['threatened', '11', 'compromised'],
])('a %s camp that rolls %s is %s', (state, check, after) => {
  expect(campaign(at('wellspring', state)).fight().after({ check }).roster.camp.state).toBe(after);
});

test.each([
  ['outskirts-of-the-gnarlwood', 'secure'],
  ['wellspring', 'compromised'],
])('the %s (%s) makes no check', (location, state) => {
  expect(campaign(at(location, state)).fight().after({}, 'manage').answer().step).toBeUndefined();
});

test.each([
  ['yes', 'explore-the-gnarlwood'],
  ['no', 'fight-for-glory'],
])('“%s” to relocating with haste leaves the quest %s', (haste, quest) => {
  const band = campaign({ ...at('wellspring'), ...on('fight-for-glory') }).fight();
  expect(band.after({ check: '11', haste }).roster.quest.name).toBe(quest);
});

const outlook = (state) =>
  campaign(at('wellspring', state)).sheet.camp.panels[0].figures.map(({ value }) => value);

test('the odds of the next check, and how long a camp lasts', () => {
  // A fail comes 11 times in 36: 36/11 checks when threatened, and (1 + 10/11) × 36/11 when secure.
  expect(outlook('secure')).toEqual(['10/36 (28%)', '1/36 (3%)', '6.2 checks', '48%']);
  expect(outlook('threatened')).toEqual(['11/36 (31%)', '3.3 checks', '16%']);
});

test('the risk to a fighter sent forth is shown where the player decides', () => {
  const band = campaign(at('stranglegrove-swamp')).fight().after({}, 'forth');
  // Killed is 3/36 of injury rolls. An explorer is attacked 3 times in 36, and hurt on 1–5.
  expect(band.questions.explorers.note).toContain('Injury roll 5/72 (7%), Killed 5/864 (0.6%)');
  expect(band.questions.task.note).toBe(
    'Gives an artefact 2/3 (67%). Injury roll 1/3 (33%), Killed 1/36 (3%).',
  );
  band.answer({ task: [] }).answer({ 'explore/b': '63' });
  expect(band.option('explore/b/choice', 'visit').detail).toContain('an artefact 5/6');
  expect(band.option('explore/b/choice', 'move').detail).toMatch(/1250 points.*6\.2 checks/);
});

test('a compromised camp shows its bonus struck out', () => {
  const { camp } = campaign(at('wellspring', 'compromised')).sheet;
  expect([camp.notes[0].tone, camp.scene.state]).toEqual(['lost', 'compromised']);
});

test('haste is offered only to a camp just compromised, whose warband is not exploring already', () => {
  const next = (roster, check) =>
    campaign({ ...at('wellspring'), ...roster })
      .fight()
      .after({}, 'check')
      .answer({ check }).step;
  expect([next(on('fight-for-glory'), '12'), next({}, '11')]).toEqual([undefined, undefined]);
});

test.each([
  // A hoard of D3 always holds something, so only a 1 or 2 finds nothing.
  ['61', 'Gives an artefact 2/3 (67%). No risk.'],
  ['53', '1 wild dice in the next battle. No risk.'],
  ['66', 'D3 times. Gives an artefact for certain. No risk.'],
])('the prospects of visiting the discovery of %s', (dice, prospects) => {
  const band = campaign().fight().after({}, 'forth').answer().answer({ 'explore/b': dice });
  expect(band.option('explore/b/choice', 'visit').detail).toBe(prospects);
});

test('the odds of a search of D3 rolls, each D6 + 60, count every roll', () => {
  const band = campaign({}, (rules) => {
    for (const row of Object.values(rules.tables['lesser-artefacts'].rows))
      if (row.from >= 64) row.effect = { kind: 'injury-roll' };
  });
  band.fight().after({}, 'forth').answer().answer({ 'explore/b': '66' });
  // Half the faces hurt: 1 − (1/2 + 1/4 + 1/8) / 3.
  expect(band.option('explore/b/choice', 'visit').detail).toContain('Injury roll 17/24');
});

test('a searcher is hurt 1 time in 6', () => {
  const band = campaign(on('hunt-the-beast')).fight().after({}, 'forth');
  expect(band.questions.searchers.note).toContain('Injury roll 1/6 (17%), Killed 1/72');
});
