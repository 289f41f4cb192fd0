<script lang="ts">
  import Presentation from 'lucide-static/icons/presentation.svg.svelte';
  import Printer from 'lucide-static/icons/printer.svg.svelte';
  import Shuffle from 'lucide-static/icons/shuffle.svg.svelte';
  import type { Tonight } from '#shared/campaign/club/views/tonight.ts';
  import { call } from '../../bridge/client.svelte.ts';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { gradually } from '../../components/gradually.svelte.ts';
  import { Moving } from './moving.svelte.ts';
  import SeatLine from './SeatLine.svelte';
  import TableCard from './TableCard.svelte';

  const { night }: { night: Tonight } = $props();

  const moving = new Moving();
  const games = gradually(() => [...night.tables, ...night.pickUps], 16);
  const paired = $derived(night.tables.length > 0);
  const waiting = $derived(paired ? night.waiting.flatMap((id) => campaign.warband(id) ?? []) : []);
  const spare = $derived([
    ...night.byes.map((seat) => ({ seat, label: 'Bye' })),
    ...waiting.map((warband) => ({ seat: { ...warband, result: null }, label: 'Waiting' })),
  ]);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (moving.warband = null)} />

<section class="stack" style:--gap="var(--space-2)" aria-labelledby="tables">
  <div class="row">
    <h2 id="tables">{paired ? 'Tables' : 'Played this round'}</h2>
    <span class="hint accent small truncate" role="status">
      {#if moving.warband}Choose where {campaign.warband(moving.warband)?.name} goes.{/if}
    </span>
    {#if paired}
      {#if waiting.length}
        <button class="btn small primary" onclick={() => call('pair', {})}>Pair the rest</button>
      {/if}
      {#if night.tables.some(({ done }) => !done)}
        <button
          class="btn small quiet"
          title="Breaks up every table that has no result"
          onclick={() => call('pair', { again: true })}
        >
          <Shuffle /> Pair again
        </button>
      {/if}
      <a class="btn small quiet" href="#/print/night"><Printer /> Print the night</a>
      <a class="btn small quiet" href="#/room"><Presentation /> Show the room</a>
    {/if}
  </div>
  <ul class="plain" {@attach games.watch}>
    {#each games.shown as game ('number' in game ? game.number : game.battle)}<TableCard
        {game}
        {night}
        {moving}
      />{/each}
  </ul>
  {#if spare.length}
    <ul class="plain" aria-label="Without a table">
      {#each spare as { seat, label } (seat.id)}
        {const id = $derived(seat.id ?? '')}
        <li class="spare">
          {#if moving.warband && moving.warband !== id}
            <button class="btn small" onclick={() => moving.seatWith(id)}>Play</button>
          {:else}
            <span class="caps">{label}</span>
          {/if}
          <SeatLine {seat} {night} {moving} />
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .hint {
    flex: 1 1 0;
  }

  .spare {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding: 0 var(--space-2) 0 var(--space-3);
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
  }
</style>
