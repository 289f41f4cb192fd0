import type { Scenery } from '#shared/games/warcry/rules/schema.ts';
import type { Stroke } from './strokes.ts';
import { bog, cavern, clearing, grove, hive, outskirts, spring, swamp } from './wilds.ts';
import { altar, leyLines, road, ruin, shard, tomb, watchtower } from './works.ts';

/** Each place's landmark, and the hues of its shadows, its horizon and whatever shines there. */
export const PLACES: Record<
  Scenery,
  [draw: () => Stroke[], shade: number, horizon: number, shine: number]
> = {
  clearing: [clearing, 175, 105, 110],
  outskirts: [outskirts, 200, 85, 90],
  swamp: [swamp, 165, 120, 135],
  watchtower: [watchtower, 270, 60, 80],
  grove: [grove, 250, 90, 75],
  ruin: [ruin, 160, 95, 90],
  hive: [hive, 45, 80, 70],
  cavern: [cavern, 255, 210, 200],
  'ley-lines': [leyLines, 290, 330, 205],
  spring: [spring, 190, 150, 195],
  shard: [shard, 240, 90, 185],
  road: [road, 215, 80, 80],
  altar: [altar, 320, 10, 345],
  tomb: [tomb, 295, 180, 165],
  bog: [bog, 135, 105, 120],
};
