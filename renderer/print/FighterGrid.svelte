<script lang="ts">
  import type { Section } from '#shared/engine/sheet.ts';
  import Boxes from './Boxes.svelte';
  import { isLong, shortTracks, written } from './fighters.ts';

  interface Props {
    section: Section;
    /** Empty rows, for recruits. */
    blanks: number;
    /** Only the headings and the empty rows. */
    bare?: boolean;
    /** The page is short of room. */
    crowded?: boolean;
  }

  const { section, blanks, bare = false, crowded = false }: Props = $props();

  const { fighters } = $derived(section);
  const stats = $derived(fighters[0]?.stats.map(({ label }) => label) ?? []);
  const weapons = $derived(fighters.flatMap((fighter) => fighter.weapons));
  const weaponStats = $derived([
    ...new Set(weapons.flatMap((w) => w.stats.map(({ label }) => label))),
  ]);
  const tracks = $derived([...new Set(fighters.flatMap(shortTracks).map(({ label }) => label))]);
  const width = $derived(
    1 + stats.length + (weapons.length ? 1 + weaponStats.length : 0) + tracks.length,
  );
  /** Headings turned on their side leave the names more room. */
  const turned = $derived(crowded || [...stats, ...weaponStats, ...tracks].join('  ').length > 105);
  const pattern = $derived(fighters.at(-1));
</script>

<table class={['grid', { turned, roomy: !crowded }]}>
  <thead>
    <tr>
      <th class="name">{section.title}</th>
      {#each stats as label, index (index)}<th class="mid"><span>{label}</span></th>{/each}
      {#if weapons.length}
        <th class="arms">Weapon</th>
        {#each weaponStats as label (label)}<th class="mid"><span>{label}</span></th>{/each}
      {/if}
      {#each tracks as label (label)}<th class="mid track"><span>{label}</span></th>{/each}
    </tr>
  </thead>
  {#each bare ? [] : fighters as fighter (fighter.id)}
    {const own = $derived(shortTracks(fighter))}
    {const carried = $derived(
      [fighter.absent ?? [], ...fighter.notes.map(({ label }) => label)].flat().join(', '),
    )}
    <tbody>
      <tr>
        <th>
          <span class="name">
            {fighter.name}{(fighter.count ?? 1) > 1 ? ` ×${fighter.count}` : ''}
          </span>
          {[fighter.type === fighter.name ? [] : fighter.type, ...fighter.badges].flat().join(', ')}
          {#if carried && carried.length <= 60}· <b>{carried}</b>{/if}
        </th>
        {#each fighter.stats as stat, index (index)}<td class="mid stat">{written(stat)}</td>{/each}
        {#if weapons.length}
          <td class="arms">
            {#each fighter.weapons as { name }, index (index)}<p>{name}</p>{/each}
          </td>
          {#each weaponStats as label (label)}
            <td class="mid">
              {#each fighter.weapons as weapon, index (index)}
                {const stat = $derived(weapon.stats.find((each) => each.label === label))}
                <p>{stat ? written(stat) : '–'}</p>
              {/each}
            </td>
          {/each}
        {/if}
        {#each tracks as label (label)}
          {const track = $derived(own.find((each) => each.label === label))}
          <td class="mid">
            {#if track}<Boxes {track} />{/if}
          </td>
        {/each}
      </tr>
      {#if carried.length > 60}<tr><td colspan={width}><b>{carried}</b></td></tr>{/if}
      {#each fighter.tracks.filter(isLong) as track (track.label)}
        <tr><td colspan={width}>{track.label} <b>{track.value}</b> <Boxes {track} /></td></tr>
      {/each}
    </tbody>
  {/each}
  {#each { length: blanks }, row (row)}
    <tbody class="blank">
      <tr>
        {#each { length: width - tracks.length }, column (column)}<td></td>{/each}
        {#each tracks as label (label)}
          {const track = $derived(
            pattern && shortTracks(pattern).find((each) => each.label === label),
          )}
          <td class="mid">
            {#if track}<Boxes track={{ ...track, value: 0 }} />{/if}
          </td>
        {/each}
      </tr>
      {#each bare ? (pattern?.tracks.filter(isLong) ?? []) : [] as track (track.label)}
        <tr><td colspan={width}>{track.label} <Boxes track={{ ...track, value: 0 }} /></td></tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  .name {
    font-size: 9.5pt;
    font-weight: 700;
    line-height: 1;
  }

  th.name {
    min-width: 36mm;
  }

  .mid {
    width: 8mm;
  }

  .turned .mid {
    width: 5mm;

    span {
      display: inline-block;
      max-height: 14mm;
      white-space: normal;
      rotate: 180deg;
      writing-mode: vertical-rl;
    }
  }

  table.roomy tbody tr:first-child > :is(th, td) {
    padding-block: 0.7mm;
  }

  .track {
    white-space: normal !important;
  }

  .stat {
    font-size: 9pt;
    font-weight: 650 !important;
  }

  .arms {
    width: 20mm;
    border-left: 0.5pt solid #aaa;

    p {
      width: max-content;
      max-width: 36mm;
    }
  }

  b {
    font-style: italic;
    font-weight: 600;
  }

  .blank tr:first-child td {
    height: 7mm;

    + td {
      border-left: 0.5pt solid #aaa;
    }
  }
</style>
