import { describe, expect, it } from 'vitest';
import { grantCatchUp } from '#shared/campaign/club/people.ts';
import { setPolicies } from '#shared/campaign/club/policies.ts';
import { forfeit } from '#shared/campaign/club/seating.ts';
import { club as clubView } from '#shared/campaign/club/views/club.ts';
import { warbandView } from '#shared/campaign/views/warband.ts';
import { openClub } from './club.ts';

const gold = (club) => Object.values(club.bands).map(({ roster }) => roster.gold);

function roundWithForfeitAndBye(policies) {
  const club = openClub({ A: 50, B: 50, C: 0 }, policies);
  club.pair();
  club.act(forfeit, club.id('A'), true);
  expect(gold(club)).toEqual([50, 50, 0]);
  club.nextRound();
  club.nextRound();
  return gold(club);
}

describe('the club’s policies', () => {
  it('pays nothing for a game that was not played', () => {
    expect(roundWithForfeitAndBye({})).toEqual([50, 50, 0]);
  });

  it('pays what the club chooses for a bye and a walkover, once, as the round ends', () => {
    expect(roundWithForfeitAndBye({ byePay: 4, walkoverPay: 2 })).toEqual([50, 52, 4]);
  });

  it.each([
    ['1', 13, 'Earned 1, and the club pays at least 3: Gold +2.'],
    ['6', 15, 'Earned 6, and the club allows at most 5: Gold −1.'],
    ['4', 14, undefined],
  ])('holds loot of %s between 3 and 5', (loot, after, line) => {
    const club = openClub({ A: 10, B: 10 }, { leastEarnings: 3, mostEarnings: 5 });
    club.beat('A', 'B', { loot });
    expect(gold(club)).toEqual([after, after]);
    expect(club.bands.A.lines.find((text) => text.startsWith('Earned'))).toBe(line);
  });

  it('refuses a least that is above the most', () => {
    const club = openClub({}, { mostEarnings: 5 });
    expect(() => club.act(setPolicies, { leastEarnings: 6 })).toThrow('cannot be more');
  });

  it('keeps a band that has outgrown the cap from fighting, until the cap rises', () => {
    const club = openClub({ A: 105, B: 100 }, { ratingCap: 100, ratingCapRise: 10 });
    const sentence = 'Rating is 105, above the club’s cap of 100 for this round.';
    expect(warbandView(club.books, club.id('A')).sheet.warnings).toEqual([sentence]);
    expect(() => club.beat('A', 'B')).toThrow(sentence);
    club.nextRound();
    club.beat('A', 'B');
    expect(club.row('A').wins).toBe(1);
  });

  it('offers a late joiner the average earnings of each round played without them, once', () => {
    const club = openClub({ A: 0, B: 0 });
    for (const loot of ['2', '6']) {
      club.beat('A', 'B', { loot });
      club.nextRound();
    }
    club.nextRound();
    club.join('C');
    expect(club.names(club.night.latecomers)).toEqual(['C']);
    expect(clubView(club.books).members.map(({ offer }) => offer)).toEqual([0, 0, 8]);

    club.act(grantCatchUp, { warband: club.id('C'), money: 8, points: 2, reason: 'Joined late' });
    expect(gold(club)).toEqual([8, 8, 8]);
    expect(club.row('C')).toMatchObject({ played: 0, points: 2, trail: [0, 0, 0, 2] });
    expect(club.books.shelf.entries({}).at(-1).reason).toBe('Joined late');
    expect(clubView(club.books).members.at(-1).offer).toBe(0);
    expect(club.night.latecomers).toEqual([]);
  });
});
