<script lang="ts">
  import { query } from '../../bridge/client.svelte.ts';
  import HistoryList from '../../components/HistoryList.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Page from '../../components/Page.svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { route } from '../../frame/router.svelte.ts';
  import Correct from './Correct.svelte';

  const PAGE = 100;
  const seq = $derived(Number(route.search.get('entry')) || null);
  let warband = $state('');
  let round = $state(0);
  let battlesOnly = $state(false);
  let page = $state(0);

  const history = query('history', () =>
    seq
      ? null
      : {
          warband: warband || undefined,
          round: round || undefined,
          battlesOnly,
          offset: page * PAGE,
          limit: PAGE,
        },
  );
  const entry = query('entry', () => (seq ? { entry: seq } : null));
</script>

{#if seq}
  <Loaded query={entry}>
    {#snippet children(view)}
      {#key view.entry.seq}<Correct {view} />{/key}
    {/snippet}
  </Loaded>
{:else}
  <Page title="History" subtitle="Choose any line to correct it">
    {#snippet actions()}
      <label class="check">
        <input type="checkbox" bind:checked={battlesOnly} onchange={() => (page = 0)} />
        Only {campaign.words.battle[1]}
      </label>
      <select aria-label="Whose history" bind:value={warband} onchange={() => (page = 0)}>
        <option value="">All {campaign.words.warband[1]}</option>
        {#each campaign.overview.warbands as { id, name } (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
      <select aria-label="Round" bind:value={round} onchange={() => (page = 0)}>
        <option value={0}>All rounds</option>
        {#each { length: campaign.overview.round }, index (index)}
          <option value={index + 1}>Round {index + 1}</option>
        {/each}
      </select>
    {/snippet}
  </Page>
  <Loaded query={history}>
    {#snippet children(entries)}
      <div class="stack">
        <HistoryList {entries} named={!warband} />
        {#if !entries.length}<p class="muted">Nothing matches. Try another filter.</p>{/if}
        <div class="row">
          {#if page}<button class="btn" onclick={() => page--}>Newer</button>{/if}
          {#if entries.length === PAGE}<button class="btn" onclick={() => page++}>
              Older
            </button>{/if}
        </div>
      </div>
    {/snippet}
  </Loaded>
{/if}

<style>
  select {
    max-width: 14rem;
  }
</style>
