<script lang="ts">
  import Check from 'lucide-static/icons/check.svg.svelte';
  import Ellipsis from 'lucide-static/icons/ellipsis.svg.svelte';
  import Swords from 'lucide-static/icons/swords.svg.svelte';
  import type { Fixture, TableView } from '#shared/campaign/club/views/pairings.ts';
  import type { Tonight } from '#shared/campaign/club/views/tonight.ts';
  import { call } from '../../bridge/client.svelte.ts';
  import Menu from '../../components/Menu.svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import type { Moving } from './moving.svelte.ts';
  import SeatLine from './SeatLine.svelte';

  const { game, night, moving }: { game: TableView | Fixture; night: Tonight; moving: Moving } =
    $props();

  const table = $derived('number' in game ? game : null);
  const loose = $derived(campaign.overview.game.foe ? 'Played' : 'Pick-up game');
  const title = $derived(table?.label ?? loose);
  const due = $derived(table?.done === false);
  const movable = $derived(due && game.seats.every(({ result }) => !result));
  const playing = $derived(game.seats.flatMap(({ id, result }) => (id && !result ? id : [])));
  const host = $derived(
    movable && moving.warband && !playing.includes(moving.warband) ? playing[0] : undefined,
  );

  const actions = $derived(
    game.seats.flatMap(({ id: warband, name, result }) => {
      if (!warband) return [];
      const forfeited = result !== 'forfeit';
      const forfeit = {
        label: forfeited ? `Forfeit: ${name}` : `Take back the forfeit: ${name}`,
        run: () => call('forfeit', { warband, forfeited }),
      };
      const leave = {
        label: `Had to leave: ${name}`,
        run: () => call('attend', { warbands: [warband], came: false }),
      };
      return movable ? [forfeit, leave] : [forfeit];
    }),
  );
</script>

<li class={['card', { due }]} aria-label={title}>
  <div class="head">
    <h3 class="caps">{title}</h3>
    {#if table && night.rematches.includes(table.number)}<span class="chip warn">Rematch</span>{/if}
    {#if table?.samePlayer}<span class="chip bad">Same player</span>{/if}
    {#if host}
      <button class="btn small push" onclick={() => moving.seatWith(host)}>Join this table</button>
    {:else if due}
      <a class="btn small push" href="#/battle?sides={playing.join(',')}">
        <Swords /> Enter result
      </a>
    {:else}
      <span class="muted small push"><Check /> {game.battle ? 'Recorded' : 'Not played'}</span>
    {/if}
    {#if !game.battle}
      <Menu {actions} label="More for {title}" class="btn small quiet icon"><Ellipsis /></Menu>
    {/if}
  </div>
  {#each game.seats as seat, place (place)}
    <SeatLine {seat} {night} moving={movable ? moving : undefined} />
  {/each}
</li>

<style>
  .card {
    min-width: 0;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    content-visibility: auto;
    contain-intrinsic-block-size: auto 6.2rem;

    &:not(.due) {
      background: none;
      box-shadow: none;
    }
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    height: 2.125rem;
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--rule);
    white-space: nowrap;
  }

  .due h3 {
    color: var(--accent);
  }
</style>
