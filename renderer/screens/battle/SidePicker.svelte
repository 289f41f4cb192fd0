<script lang="ts">
  import { folded } from '#shared/engine/words.ts';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { opened } from '../../frame/preferences.svelte.ts';

  interface Props {
    taken: readonly string[];
    /** Null is an outside opponent. */
    onpick: (warband: string | null) => void;
  }

  const { taken, onpick }: Props = $props();

  const MOST_SHOWN = 40;
  let search = $state('');
  const free = $derived(
    campaign.overview.warbands.filter(
      ({ id, status }) => status === 'active' && !taken.includes(id),
    ),
  );
  const found = $derived(
    free.filter(({ name, player }) => folded(name + player).includes(folded(search))),
  );
</script>

<section class="card stack" aria-labelledby="who">
  <h2 id="who">{taken.length ? 'Against whom?' : 'Who fought?'}</h2>
  {#if free.length > 16}
    <input
      type="search"
      placeholder="Search by name or player"
      aria-label="Search by name or player"
      bind:value={search}
    />
  {/if}
  <div class="row">
    {#each found.slice(0, MOST_SHOWN) as { id, name, player, colour } (id)}
      <button class="btn" onclick={() => onpick(id)}>
        <span class="swatch" style:background={colour}></span>
        <span class="name truncate">{name}</span>
        <span class="small muted truncate">{player}</span>
      </button>
    {/each}
    {#if taken.length}
      <button class="btn" onclick={() => onpick(null)}>An outside opponent</button>
    {:else if !free.length}
      <button class="btn primary" onclick={() => (opened.newWarband = true)}>
        Found a {campaign.words.warband[0]} first
      </button>
    {/if}
  </div>
  {#if found.length > MOST_SHOWN}<p class="muted small">
      Search to find the other {found.length - MOST_SHOWN}.
    </p>{/if}
</section>

<style>
  .btn {
    max-width: 100%;
  }
</style>
