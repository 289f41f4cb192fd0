<script lang="ts">
  import { counted } from '#shared/engine/words.ts';

  const { warnings }: { warnings: readonly string[] } = $props();
</script>

{#if warnings.length}
  <details class="notice warn" open={warnings.length <= 6}>
    <summary>{counted(warnings.length, 'thing')} to check</summary>
    <ul>
      {#each warnings as warning, index (index)}<li>{warning}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  details {
    display: block;
    overflow-wrap: anywhere;
  }

  summary {
    font-weight: 600;
    cursor: pointer;
  }

  ul {
    margin: var(--space-1) 0 0;
    padding-left: var(--space-4);
  }
</style>
