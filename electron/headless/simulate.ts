import { existsSync } from 'node:fs';
import { simulateSeason, type Season } from '#shared/campaign/simulate.ts';
import { seeded } from '#shared/engine/random.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { gameById } from '#shared/games/index.ts';
import { CampaignFile } from '../service/campaign-file.ts';

export function simulate(options: Season & { game: string; seed: number; out: string }): void {
  const [game, random] = [gameById(options.game), seeded(options.seed)];
  if (existsSync(options.out)) throw new Refusal(`${options.out} already exists.`);
  const file = CampaignFile.create(options.out, { name: `${game.name} season`, game, random });
  simulateSeason(file.books, options, random, (work) => {
    file.store.write(work);
  });
  file.close();
  console.log(`Saved ${options.out}.`);
}
