import { parentPort, workerData } from 'node:worker_threads';
import { playSeason } from '#shared/campaign/forecast.ts';
import { gameById } from '#shared/games/index.ts';
import type { Share } from './forecaster.ts';

const { outsets, seasons, first, threads } = workerData as Share;

for (let seed = first; seed <= seasons; seed += threads) {
  const courses = outsets.map((outset) => playSeason(gameById(outset.game), outset, seed));
  parentPort?.postMessage([seed, courses]);
}
