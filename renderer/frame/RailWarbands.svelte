<script lang="ts">
  import { capitalised } from '#shared/engine/words.ts';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Plus from '@lucide/svelte/icons/plus';
  import { campaign } from './campaign.svelte.ts';
  import { opened } from './preferences.svelte.ts';
  import { warbandInView } from './undo.svelte.ts';

  const collator = new Intl.Collator(undefined, { numeric: true });

  const [one, many] = $derived(campaign.words.warband);
  const warbands = $derived(
    campaign.overview.warbands.toSorted(
      (a, b) => collator.compare(a.status, b.status) || collator.compare(a.name, b.name),
    ),
  );
  const open = $derived(
    new Map(campaign.overview.runs.toReversed().map((run) => [run.warband, run])),
  );

  function reveal(node: HTMLElement) {
    node.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="head">
  <span class="caps">{capitalised(many)} · {warbands.length}</span>
  <button
    class="btn quiet small icon"
    title="New {one}"
    aria-label="Add a {one}"
    onclick={() => (opened.newWarband = true)}
  >
    <Plus />
  </button>
</div>
<ul class="plain" aria-label={capitalised(many)}>
  {#each warbands as { id, name, colour, status } (id)}
    {const run = $derived(open.get(id))}
    {const current = $derived(id === warbandInView())}
    <li {@attach current && reveal}>
      <a
        class={['entry', { muted: status !== 'active' }]}
        href="#/warband/{id}"
        aria-current={current && 'page'}
      >
        <span class="swatch" style:background={colour}></span>
        <span class="truncate" title={name}>{name}</span>
        {#if status !== 'active'}<span class="caps push">{status}</span>{/if}
      </a>
      {#if run}
        {const owed = $derived(`${run.title}, step ${run.step.number} of ${run.step.of}`)}
        <a class="entry owed" href="#/run/{run.id}" title={owed} aria-label="Unfinished: {owed}">
          <Hourglass />
        </a>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: var(--space-2);
    padding: var(--space-1) 0 0 var(--space-2);
    border-top: 1px solid var(--rule);
  }

  ul {
    flex: 1;
    overflow-y: auto;
  }

  li {
    display: flex;
    height: 1.8125rem;
    content-visibility: auto;

    a.entry:first-child {
      flex: 1;
      min-width: 0;
    }
  }

  a {
    outline-offset: -2px;
  }

  .truncate {
    font: 500 1rem var(--serif);
  }

  .owed {
    font-size: var(--text-xs);
  }
</style>
