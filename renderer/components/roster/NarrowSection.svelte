<script lang="ts">
  import type { Section } from '#shared/engine/sheet.ts';
  import FigureView from '../FigureView.svelte';
  import NoteChips from './NoteChips.svelte';
  import TrackView from './TrackView.svelte';

  interface Props {
    section: Section;
    doc: string | undefined;
    marked: readonly string[];
  }

  const { section, doc, marked }: Props = $props();
</script>

<div>
  <p class="caps">{section.title}</p>
  <ul class="plain" aria-label={section.title}>
    {#each section.fighters as fighter (fighter.id)}
      {const { id, name, type, count = 1, stats, tracks } = $derived(fighter)}
      <li class={{ marked: marked.includes(id) }}>
        <div class="line">
          <span class="name truncate" title={name}>{name}</span>
          {#if count !== 1}<b>×{count}</b>{/if}
          {#if !name.startsWith(type)}<span class="type muted truncate">{type}</span>{/if}
          {#each tracks.slice(0, 1) as track (track.label)}
            <span class="push"><TrackView {track} {doc} of={name} brief /></span>
          {/each}
        </div>
        <div class="stats">
          {#each stats as figure, index (index)}
            <span>
              <span class="muted">{figure.label}</span>
              <b><FigureView {figure} {doc} of={name} /></b>
            </span>
          {/each}
        </div>
        <NoteChips {fighter} />
      </li>
    {/each}
  </ul>
</div>

<style>
  p {
    padding-bottom: 2px;
    border-bottom: 1px solid var(--rule-strong);
  }

  li {
    padding: 2px var(--space-1);
    border-bottom: 1px solid var(--rule);
  }

  .marked {
    background: var(--warn-wash);
  }

  .line {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
  }

  .type {
    flex: 1;
    font-size: var(--text-xs);
  }

  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: baseline;
    font-size: var(--text-xs);
  }
</style>
