<script lang="ts">
  const { warnings }: { warnings: readonly string[] } = $props();

  const shown = $derived(warnings.length > 5 ? 4 : 5);
</script>

{#snippet list(lines: readonly string[])}
  <ul>
    {#each lines as line, index (index)}<li>{line}</li>{/each}
  </ul>
{/snippet}

{#if warnings.length}
  <section class="notice warn" aria-label="Things to check">
    {@render list(warnings.slice(0, shown))}
    {#if warnings.length > shown}
      <details>
        <summary>{warnings.length - shown} more things to check</summary>
        {@render list(warnings.slice(shown))}
      </details>
    {/if}
  </section>
{/if}

<style>
  section {
    overflow-wrap: anywhere;
  }

  summary {
    font-weight: 600;
  }

  ul {
    margin: 0;
    padding-left: var(--space-4);
  }
</style>
