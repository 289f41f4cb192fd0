<script lang="ts">
  import type { FighterRow, Section } from '#shared/engine/sheet.ts';
  import Pencil from '@lucide/svelte/icons/pencil';
  import FigureView from '../FigureView.svelte';
  import InPlace from '../InPlace.svelte';
  import NoteChips from './NoteChips.svelte';
  import StatHeads from './StatHeads.svelte';
  import TrackView from './TrackView.svelte';
  import Weapon from './Weapon.svelte';

  interface Props {
    section: Section;
    doc: string | undefined;
    marked: readonly string[];
    onedit: ((fighter: FighterRow) => void) | undefined;
  }

  const { section, doc, marked, onedit }: Props = $props();

  const { title, fighters } = $derived(section);
  const armed = $derived(fighters.some(({ weapons }) => weapons.length));
  const tracks = $derived([
    ...new Set(fighters.flatMap((row) => row.tracks.map(({ label }) => label))),
  ]);
  const noted = $derived(fighters.some(({ notes, absent }) => notes.length || absent));
</script>

<table class="ledger" aria-label={title}>
  <thead>
    <tr>
      <th scope="col">{title}</th>
      <StatHeads {fighters} />
      {#if armed}<th scope="col" class="apart">Weapons</th>{/if}
      {#each tracks as label (label)}<th scope="col">{label}</th>{/each}
      {#if noted}<th scope="col">Notes</th>{/if}
      {#if onedit}<td></td>{/if}
    </tr>
  </thead>
  <tbody>
    {#each fighters as fighter (fighter.id)}
      {const { id, name, type, count = 1, badges } = $derived(fighter)}
      <tr class={{ hit: marked.includes(id) }} data-fighter={id}>
        <th scope="row">
          <div class="who">
            <span class={['name', { muted: fighter.absent }]}>
              {#if doc && onedit}
                <InPlace {doc} path={['fighters', id, 'name']} label="the name">{name}</InPlace>
              {:else}{name}{/if}
            </span>
            {#if count !== 1}<b>×{count}</b>{/if}
            <span class="kind muted">
              {[name.startsWith(type) ? '' : type, ...badges].filter(Boolean).join(' · ')}
            </span>
          </div>
        </th>
        {#each fighter.stats as figure, index (index)}
          <td class="stat mid"><FigureView {figure} {doc} of={name} /></td>
        {/each}
        {#if armed}
          <td class="apart">
            {#each fighter.weapons as weapon, index (index)}<Weapon {weapon} />{/each}
          </td>
        {/if}
        {#each tracks as label (label)}
          {const track = $derived(fighter.tracks.find((own) => own.label === label))}
          <td class="track">
            {#if track}<TrackView {track} {doc} of={name} />{/if}
          </td>
        {/each}
        {#if noted}<td class="notes"><NoteChips {fighter} /></td>{/if}
        {#if onedit}
          <td class="edit">
            <button
              class="btn quiet small icon muted"
              title="Edit"
              aria-label="Edit {name}"
              onclick={() => onedit(fighter)}
            >
              <Pencil />
            </button>
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody :is(th, td) {
    padding-block: 1px;
  }

  thead td {
    border-color: var(--rule-strong);
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  .name {
    line-height: 1.15;
  }

  .kind {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .stat {
    width: 2.25rem;
    padding-inline: 2px;
    font-weight: 550;
    white-space: nowrap;
  }

  .apart {
    padding-left: var(--space-4);
  }

  .track,
  .edit {
    width: 0;
    white-space: nowrap;
  }

  .edit {
    padding-inline: 0;
  }
</style>
