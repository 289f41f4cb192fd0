<script lang="ts">
  import { query } from '../../bridge/client.svelte.ts';
  import HistoryList from '../../components/HistoryList.svelte';
  import Loaded from '../../components/Loaded.svelte';

  const PAGE = 100;

  const { warband }: { warband: string } = $props();

  let offset = $state(0);
  const history = query('history', () => ({ warband, offset, limit: PAGE + 1 }));

  function turn(pages: number) {
    offset += pages * PAGE;
    document.querySelector('main')?.scrollTo(0, 0);
  }
</script>

<Loaded query={history}>
  {#snippet children(entries)}
    <div class="stack">
      <HistoryList
        entries={entries
          .slice(0, PAGE)
          .filter(({ kind, lines }) => kind !== 'step' || lines.length)}
      />
      <div class="row">
        {#if offset}<button class="btn" onclick={() => turn(-1)}>Newer</button>{/if}
        {#if entries.length > PAGE}<button class="btn push" onclick={() => turn(1)}>
            Older
          </button>{/if}
      </div>
    </div>
  {/snippet}
</Loaded>
