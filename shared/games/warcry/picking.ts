import type { ChoiceOptions } from '../../engine/choices.ts';
import type { Option } from '../../engine/question.ts';
import { oneOf } from '../../engine/random.ts';

/** Presets the first legal option, and lets a simulation take any. */
export function anyOf(options: readonly Option[]): ChoiceOptions<string> {
  const legal = options.filter(({ blocked }) => !blocked).map(({ id }) => id);
  return { preset: legal[0], auto: (random) => oneOf(random, legal) };
}
