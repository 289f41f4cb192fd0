<script lang="ts">
  import type { FighterRow, Note } from '#shared/engine/sheet.ts';
  import { explain } from '../explain.svelte.ts';

  const { fighter }: { fighter: FighterRow } = $props();

  const notes = $derived<readonly (Omit<Note, 'tone'> & { tone?: string })[]>(
    fighter.absent
      ? [{ label: 'Misses next', text: fighter.absent, tone: 'warn' }, ...fighter.notes]
      : fighter.notes,
  );
</script>

<div>
  {#each notes as { label, text, tone }, index (index)}
    {#if text}
      <button type="button" {@attach explain(() => ({ label, note: text }))}>
        <span class={['chip', tone]}>{label}</span>
      </button>
    {:else}
      <span class={['chip', tone]}>{label}</span>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 3px;
    align-items: center;
  }

  button {
    min-height: 1.5rem;
    text-align: start;
    cursor: help;
  }

  .chip {
    white-space: normal;
  }
</style>
