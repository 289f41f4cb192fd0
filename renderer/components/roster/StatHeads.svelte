<script lang="ts">
  import type { FighterRow } from '#shared/engine/sheet.ts';

  const { fighters, narrow = false }: { fighters: readonly FighterRow[]; narrow?: boolean } =
    $props();

  const labels = $derived(fighters[0]?.stats.map(({ label }) => label) ?? []);
  /** Where the words would crowd the table, they are cut short. */
  const letters = $derived(narrow || labels.join('').length > 40 ? 3 : Infinity);
</script>

{#each labels as label, index (index)}
  <th scope="col" class="mid" title={label}>
    {label.length > letters + 1 ? label.slice(0, letters) : label}
  </th>
{/each}

<style>
  th {
    padding-inline: var(--space-1);
    letter-spacing: 0.02em;
  }
</style>
