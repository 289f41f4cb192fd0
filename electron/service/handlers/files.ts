import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { simulateSeason } from '#shared/campaign/simulate.ts';
import { gameInfo } from '#shared/campaign/views/overview.ts';
import type { fileCalls } from '#shared/contract/files.ts';
import { seeded, type Random } from '#shared/engine/random.ts';
import { gameById, GAMES } from '#shared/games/index.ts';
import { CampaignFile } from '../campaign-file.ts';
import type { Handlers } from '../handler.ts';
import type { Session } from '../session.ts';

function create(session: Session, name: string, game: string, random: Random): CampaignFile {
  mkdirSync(session.folder, { recursive: true });
  const stem = join(session.folder, name.replace(/[^\p{L}\p{N} -]/gu, '').slice(0, 60));
  let path = `${stem}.warledger`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem} ${copy}.warledger`;
  return CampaignFile.create(path, { name, game: gameById(game), random });
}

export const fileHandlers: Handlers<typeof fileCalls> = {
  start: () => ({ games: GAMES.map(gameInfo) }),
  createCampaign({ name, game }, session) {
    session.show(create(session, name, game, session.random));
  },
  openSample({ game }, session) {
    const random = seeded(1);
    const { name, cooperative } = gameById(game);
    const file = create(session, `${name} sample`, game, random);
    simulateSeason(file.books, { warbands: cooperative ? 1 : 8, rounds: 4 }, random, (work) => {
      file.store.write(work);
    });
    session.show(file);
  },
  openCampaign({ file }, session) {
    session.show(CampaignFile.open(file));
  },
  closeCampaign(_, session) {
    session.show(null);
  },
};
