<script lang="ts">
  import { clamp } from '#shared/engine/figure.ts';
  import { capitalised } from '#shared/engine/words.ts';
  import Hourglass from 'lucide-static/icons/hourglass.svg.svelte';
  import Plus from 'lucide-static/icons/plus.svg.svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import { MOST_UNASKED } from '../components/gradually.svelte.ts';
  import { campaign } from './campaign.svelte.ts';
  import { opened } from './preferences.svelte.ts';
  import { warbandInView } from './undo.svelte.ts';

  const [one, many] = $derived(campaign.words.warband);
  const warbands = $derived(
    ['active', 'away', 'retired'].flatMap((wanted) =>
      campaign.warbands.filter(({ status }) => status === wanted),
    ),
  );
  const open = $derived(
    new Map(campaign.overview.runs.toReversed().map((run) => [run.warband, run])),
  );

  const inView = $derived(warbandInView());
  const place = $derived(warbands.findIndex(({ id }) => id === inView));

  /** Only the lines near the view are drawn: more than the window holds, moving a few at a time. */
  const [STRIDE, LEAST_LINE_PX] = [8, 24];
  const drawn = $derived(
    Math.max(MOST_UNASKED, Math.ceil((innerHeight.current ?? 0) / LEAST_LINE_PX)),
  );
  let top = $state(0);
  const first = $derived(clamp(top, 0, Math.max(0, warbands.length - drawn)));

  function follow({ currentTarget: { scrollTop, scrollHeight } }: { currentTarget: HTMLElement }) {
    top = (Math.floor((warbands.length * scrollTop) / scrollHeight / STRIDE) - 1) * STRIDE;
  }

  /** Scrolling draws new lines, which can wait until the warband's own screen has been painted. */
  const REVEAL_MS = 80;
  function reveal(mark: HTMLElement) {
    if (place < 0) return;
    const timer = setTimeout(() => mark.scrollIntoView({ block: 'nearest' }), REVEAL_MS);
    return () => clearTimeout(timer);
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
<div class="list" onscroll={follow}>
  <div
    class="lines"
    style:height="calc({warbands.length} * var(--line))"
    style:padding-top="calc({first} * var(--line))"
  >
    <div class="mark" style:top="calc({Math.max(0, place)} * var(--line))" {@attach reveal}></div>
    {#each warbands.slice(first, first + drawn) as { id, name, colour, status } (id)}
      {const run = $derived(open.get(id))}
      {const current = $derived(id === inView)}
      <div class="line">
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
      </div>
    {/each}
  </div>
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: var(--space-2);
    padding: var(--space-1) 0 0 var(--space-2);
    border-top: 1px solid var(--rule);
  }

  .list {
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    contain: strict;
  }

  .lines {
    position: relative;
  }

  .mark {
    position: absolute;
    height: var(--line);
  }

  .line {
    display: flex;
    height: var(--line);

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
    font-variant-numeric: lining-nums;
  }

  .owed {
    font-size: var(--text-xs);
  }
</style>
