<script lang="ts">
  import type { Panel } from '#shared/engine/sheet.ts';
  import Figures from './Figures.svelte';
  import Notes from './Notes.svelte';

  const { panel, doc }: { panel: Panel; doc?: string } = $props();

  const { title, figures = [], notes = [], empty = 'Nothing yet.' } = $derived(panel);
</script>

<div class="card stack">
  <h2>{title}</h2>
  {#if figures.length}<Figures {figures} {doc} small />{/if}
  {#if notes.length}<Notes {notes} />{/if}
  {#if !notes.length && !figures.length}<p class="muted">{empty}</p>{/if}
</div>

<style>
  .card {
    gap: var(--space-2);
  }

  h2 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--rule);
    font-size: var(--text-lg);
  }
</style>
