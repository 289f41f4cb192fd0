import { byName, idOf } from '../../../engine/entries.ts';
import type { Alliance, List, Quest, Rules } from './schema.ts';

const SEARCH = { searchers: 3, searchAfterWin: 1 };
const SEARCHING = 'Up to 3 fighters search for D6 progress each, +1 after a win.';

const traitQuest = (name: string, list: List): Quest => ({
  name,
  text: 'Name a hero who can gain a trait. They earn one by taking down an enemy hero.',
  list,
  goal: { kind: 'slay-hero' },
  gives: {},
  reward: { kind: 'trait', list },
});

const artefactQuest = (name: string, list: Alliance): Quest => ({
  name,
  text: 'Name an artefact of power, to be gained at 15 progress: 2 for a win, 2 for attacking, D6 for one searcher.',
  list,
  goal: { kind: 'progress', needs: 15 },
  gives: { forWin: 2, forAttacking: 2, searchers: 1 },
  reward: { kind: 'logged-artefact', list },
});

const siteQuest = (name: string, list: Alliance, plan: string, site: string): Quest => ({
  name,
  text: `D6 progress for a win, and for each of up to 3 searchers. At 10, win ${plan} to claim the ${site}.`,
  list,
  goal: { kind: 'progress', needs: 10, battleplan: idOf(plan) },
  gives: { diceForWin: 1, searchers: 3 },
  reward: { kind: 'site', location: idOf(site) },
});

export const quests = byName<Quest>([
  {
    name: 'Fight for Glory',
    text: 'One more glory for each enemy taken down. Ongoing.',
    list: 'universal',
    goal: { kind: 'ongoing' },
    gives: { gloryForTakedown: 1 },
    reward: { kind: 'nothing' },
  },
  {
    name: 'Explore the Gnarlwood',
    text: 'Up to 3 explorers; the second and third cost 3 glory each. Ongoing.',
    list: 'universal',
    goal: { kind: 'ongoing' },
    gives: { extraExplorers: 2, explorerCost: 3 },
    reward: { kind: 'nothing' },
  },
  {
    name: 'Treasures of the Gnarlwood',
    text: `${SEARCHING} At 10, roll for an artefact of power.`,
    list: 'universal',
    goal: { kind: 'progress', needs: 10 },
    gives: SEARCH,
    reward: { kind: 'rolled-artefact', table: 'universal-artefacts' },
  },
  {
    name: 'Hunt the Beast',
    text: `${SEARCHING} At 10, win Break Its Spirit to recruit the monster.`,
    list: 'universal',
    goal: { kind: 'progress', needs: 10, battleplan: 'break-its-spirit' },
    gives: SEARCH,
    reward: { kind: 'monster' },
  },
  traitQuest('Ascension to Glory', 'universal'),
  {
    name: 'Secure a Powerful Ally',
    text: 'Win a battle, or pay 5 glory, to recruit one hero, ally or thrall.',
    list: 'universal',
    goal: { kind: 'win-or-pay', glory: 5 },
    gives: {},
    reward: { kind: 'ally' },
  },
  artefactQuest('Lost Treasures of Order', 'order'),
  traitQuest('Guardian of Order', 'order'),
  siteQuest('Establish Trade Route', 'order', 'Scour the Land', 'Trade Route'),
  artefactQuest('Gifts of the Dark Gods', 'chaos'),
  traitQuest('Champion of Chaos', 'chaos'),
  {
    name: 'Desecrate the Land',
    text: '1 progress for each enemy taken down. At 8, win Fell Ritual to claim the Chaotic Nexus.',
    list: 'chaos',
    goal: { kind: 'progress', needs: 8, battleplan: 'fell-ritual' },
    gives: { forTakedown: 1 },
    reward: { kind: 'site', location: 'chaotic-nexus' },
  },
  artefactQuest('Treasures of the Grave', 'death'),
  traitQuest('Lord of Death', 'death'),
  siteQuest('What Lies Below', 'death', 'Haunted Ground', 'Unearthed Tomb'),
  artefactQuest('Treasures of Gorkamorka', 'destruction'),
  traitQuest('Avatar of Destruction', 'destruction'),
  siteQuest('Bring the Wild', 'destruction', 'Burst the Dam', 'Proper Bog'),
]);

export const battleplans: Rules['battleplans'] = byName([
  {
    name: 'Break Its Spirit',
    text: 'The opponent plays only the monster. The quester attacks, and has 6 rounds to take it down.',
    monsterOnly: true,
    opponentRenown: 0,
    opponentRerolls: 1,
  },
  ...['Scour the Land', 'Fell Ritual', 'Haunted Ground', 'Burst the Dam'].map((name) => ({
    name,
    text: 'Win or lose, the opponent’s renown rolls are +1.',
    monsterOnly: false,
    opponentRenown: 1,
    opponentRerolls: 0,
  })),
]);
