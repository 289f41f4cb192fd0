import { describe, expect, it } from 'vitest';
import { awards } from '#shared/campaign/club/chronicle/awards.ts';
import { hallOfTheFallen } from '#shared/campaign/club/chronicle/fallen.ts';
import { addNote, removeNote } from '#shared/campaign/club/chronicle/notes.ts';
import { chroniclePage } from '#shared/campaign/club/chronicle/page.ts';
import { roundReport } from '#shared/campaign/club/chronicle/report.ts';
import { story } from '#shared/campaign/club/chronicle/story.ts';
import { undo } from '#shared/campaign/undo.ts';
import { openClub } from './club.ts';

/** A beats B twice, and B's fighter dies in the second round. */
function season() {
  const club = openClub({ A: 10, B: 0 });
  club.beat('A', 'B');
  club.nextRound();
  club.beat('A', 'B', { dead: ['B'] });
  return club;
}

const told = (club, name, fighter?) =>
  story(club.books, club.id(name), fighter).chapters.map(({ passages }) =>
    passages.flatMap(({ battle, moments }) =>
      [battle ?? [], moments].flat().map(({ text }) => text),
    ),
  );

describe('the chronicle', () => {
  it('tells a band’s and a fighter’s story by round, with the players’ notes', () => {
    const club = season();
    club.act(addNote, { warband: club.id('B'), text: 'We will be back.' });
    expect(told(club, 'B')[1]).toEqual(['Lost to A', 'FB is dead.', 'We will be back.']);
    expect(told(club, 'B', 'fB')).toEqual([['Lost to A'], ['Lost to A', 'FB is dead.']]);
    expect(told(club, 'A')[1]).toEqual(['Beat B']);
  });

  it('forgets a death that was undone', () => {
    const club = season();
    while (club.bands.B.roster.fighters.fB.status === 'dead') club.act((books) => undo(books));
    expect(told(club, 'B')[1]).toEqual(['Lost to A']);
    expect(hallOfTheFallen(club.books)).toEqual([]);
  });

  it('remembers the fallen, with the latest note that stands as an epitaph', () => {
    const club = season();
    for (const text of ['Brave.', 'Slow.']) {
      club.act(addNote, { warband: club.id('B'), fighter: 'fB', text });
    }
    const seq = club.books.shelf.head;
    club.act(removeNote, seq);
    expect(hallOfTheFallen(club.books)).toMatchObject([
      {
        name: 'FB',
        epitaph: 'Brave.',
        service: 'Fought 2 battles, the last in round 2 against A.',
      },
    ]);
    expect(() => club.act(removeNote, seq)).toThrow('no longer there');
    club.act((books) => undo(books));
    expect(hallOfTheFallen(club.books)[0].epitaph).toBe('Slow.');
  });

  it('removes nothing but notes', () => {
    const club = season();
    expect(() => club.act(removeNote, club.books.shelf.head)).toThrow('no longer there');
  });

  it('gives only the awards that set someone apart', () => {
    const club = season();
    const given = awards(club.books, []).map(({ title, winners }) => [title, winners[0].name]);
    expect(Object.fromEntries(given)).toEqual({
      Champion: 'A',
      Unstoppable: 'A',
      'Deepest coffers': 'A',
      'Charmed life': 'A',
      Gravedigger: 'B',
      'Never say die': 'B',
    });
  });

  it('reports a round for a chat, with the standings of that time', () => {
    const club = season();
    expect(roundReport(club.books).text).toContain('THE FALLEN\nB: FB is dead.');
    expect(roundReport(club.books, 1).text.split('\n\n')).toEqual([
      'Test, round 1',
      'RESULTS\nA beat B',
      'STANDINGS (WON–DRAWN–LOST)\n1. A: 3 points, 1–0–0\n2. B: 0 points, 0–0–1',
    ]);
  });

  it('writes one page that links to nothing outside it, where names and notes stay text', () => {
    const club = season();
    club.join('<img src=x>', 0, '"><i>');
    club.act(addNote, { warband: null, text: '</main><script>alert(1)</script>' });
    const page = [...chroniclePage(club.books, [])].join('');
    expect(page).toContain('FB is dead.');
    expect(page).toContain('&#60;/main&#62;&#60;script&#62;');
    expect(page).not.toMatch(/<script|<img|<link|"><i>|href="[^#]|url\(/);
  });
});
