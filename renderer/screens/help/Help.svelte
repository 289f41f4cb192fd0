<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg.svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { route } from '../../frame/router.svelte.ts';

  import { GROUPS, pages } from './manual.ts';
  import Prose from './Prose.svelte';

  let search = $state('');

  const wanted = $derived(route.search.get('page'));
  const page = $derived(pages.find(({ id }) => id === wanted) ?? pages[0]);
  const found = $derived(
    pages.filter(({ text }) => text.toLowerCase().includes(search.trim().toLowerCase())),
  );
</script>

<svelte:head><title>{page?.title ?? 'Help'} · Warledger</title></svelte:head>

<div class={['help', { alone: !campaign.id }]}>
  <nav class="stack no-print" aria-label="Manual">
    {#if !campaign.id}<a class="btn" href="#/"><ArrowLeft />Start</a>{/if}
    <input
      type="search"
      aria-label="Search the manual"
      placeholder="Search the manual"
      bind:value={search}
    />
    {#each GROUPS as group (group)}
      {const listed = $derived(found.filter((other) => other.group === group))}
      {#if listed.length}
        <div>
          <p class="caps">{group}</p>
          {#each listed as { id, title } (id)}
            <a class="page" href="#/help?page={id}" aria-current={id === page?.id && 'page'}>
              {title}
            </a>
          {/each}
        </div>
      {/if}
    {/each}
    {#if !found.length}<p class="muted">No page has those words.</p>{/if}
    <a class="page" href="#/errors">Error log</a>
  </nav>
  {#if page}
    <Prose {page} anchor={route.search.get('at')} />
  {/if}
</div>

<style>
  .help {
    display: grid;
    grid-template-columns: 13rem minmax(0, 50rem);
    gap: var(--space-6);
    align-items: start;
    padding-top: var(--space-2);
  }

  .alone {
    justify-content: center;
    padding: var(--space-5);
  }

  nav {
    position: sticky;
    top: var(--space-2);
    max-height: 94dvh;
    overflow-y: auto;
  }

  .caps {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--rule);
  }

  .page {
    display: block;
    padding: 2px var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    &[aria-current='page'] {
      background: var(--accent-wash);
      color: var(--accent);
      font-weight: 600;
    }
  }
</style>
