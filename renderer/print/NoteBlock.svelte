<script lang="ts">
  import { sum } from '#shared/engine/figure.ts';
  import type { Panel } from '#shared/engine/sheet.ts';

  const { title, figures = [], notes = [] }: Panel = $props();

  const LETTERS_A_LINE = 45;
  const lines = $derived(
    figures.length +
      sum(notes.map(({ label, text = '' }) => Math.ceil((label + text).length / LETTERS_A_LINE))),
  );
</script>

{#if figures.length || notes.length}
  <section class={{ short: lines <= 14 }}>
    <h3>{title}</h3>
    {#each figures as { label, value, unit }, index (index)}<p>
        {label}: <b>{value}{unit}</b>
      </p>{/each}
    {#each notes as { label, text, tone }, index (index)}
      <p>
        {#if tone === 'lost'}<s><b>{label}</b> {text}</s> (lost){:else}<b>{label}</b> {text}{/if}
      </p>
    {/each}
  </section>
{/if}
