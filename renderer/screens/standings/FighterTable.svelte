<script lang="ts">
  import type { FighterStanding } from '#shared/campaign/club/standings.ts';
  import { capitalised } from '#shared/engine/words.ts';
  import FigureView from '../../components/FigureView.svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { gradually } from '../../components/gradually.svelte.ts';

  const { fighters }: { fighters: readonly FighterStanding[] } = $props();

  const rows = gradually(() => fighters);
</script>

<table class="ledger" aria-label={capitalised(campaign.words.fighter[1])}>
  <thead>
    <tr>
      <th class="num">Place</th>
      <th>{campaign.words.fighter[0]}</th>
      {#each fighters[0]?.figures ?? [] as { label } (label)}<th class="num">{label}</th>{/each}
      <th class="num">XP</th>
    </tr>
  </thead>
  <tbody {@attach rows.watch}>
    {#each rows.shown as { id, rank, name, warband, figures, points } (`${warband} ${id}`)}
      <tr>
        <td class="num name" style:width="1%">{rank}</td>
        <th scope="row">
          <span class="name">{name}</span>
          {#if campaign.overview.warbands.length > 1}<div class="muted small">
              {campaign.warband(warband)?.name}
            </div>{/if}
        </th>
        {#each figures as figure (figure.label)}<td class="num"><FigureView {figure} /></td>{/each}
        <td class="num"><b>{points}</b></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    letter-spacing: 0;
  }

  tbody :is(td, th) {
    overflow-wrap: anywhere;
  }

  .name.num,
  b {
    white-space: nowrap;
  }
</style>
