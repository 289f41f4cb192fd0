<script lang="ts">
  import { capitalised } from '#shared/engine/words.ts';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { route } from '../../frame/router.svelte.ts';
  import Story from './Story.svelte';

  const { warbands } = $derived(campaign);
  const shown = $derived(campaign.warband(route.search.get('warband')) ?? warbands[0]);
</script>

<div class="stories">
  <nav aria-label={capitalised(campaign.words.warband[1])}>
    {#each warbands as { id, name, colour } (id)}
      <a href="#/chronicle?warband={id}" aria-current={id === shown?.id}>
        <span class="swatch" style:background={colour}></span><span class="truncate">{name}</span>
      </a>
    {/each}
  </nav>
  {#if shown}
    {#key shown.id}
      <article class="card stack">
        <h2>{shown.name}</h2>
        <Story warband={shown.id} fighter={route.search.get('fighter') ?? ''} />
      </article>
    {/key}
  {/if}
</div>

<style>
  .stories {
    display: grid;
    grid-template-columns: 13rem minmax(0, 56rem);
    gap: var(--space-4);
    align-items: start;
    padding-top: var(--space-1);
  }

  nav {
    position: sticky;
    top: 0;
    max-height: 78dvh;
    overflow: auto;
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;

    &:hover {
      background: var(--hover);
    }

    &[aria-current='true'] {
      background: var(--accent-wash);
      font-weight: 650;
    }
  }

  article {
    padding: var(--space-4) var(--space-5);
  }
</style>
