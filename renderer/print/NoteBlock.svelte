<script lang="ts">
  import type { Panel } from '#shared/engine/sheet.ts';
  import { noteLines } from './height.ts';

  const { title, figures = [], notes = [] }: Panel = $props();
</script>

{#if figures.length || notes.length}
  <section class={{ short: noteLines({ title, figures, notes }) <= 14 }}>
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
