<script lang="ts">
  import { untrack } from 'svelte';
  import { call, query } from '../../bridge/client.svelte.ts';
  import Loaded from '../../components/Loaded.svelte';
  import Page from '../../components/Page.svelte';
  import { go, route } from '../../frame/router.svelte.ts';
  import { keepInView } from '../../frame/undo.svelte.ts';
  import Beside from './Beside.svelte';
  import Happened from './Happened.svelte';
  import OpenScreen from './OpenScreen.svelte';
  import Summary from './Summary.svelte';
  import { TypeAhead } from './type-ahead.ts';

  const { id }: { id: string } = $props();

  const run = query('run', () => ({ id }));
  keepInView(() => run.value?.warband.id);

  const ahead = new TypeAhead();
  $effect(() => {
    if (run.value?.summary && !ahead.isEmpty) untrack(() => ahead.discard());
  });

  const home = $derived(`#/warband/${run.value?.warband.id}`);
  const onward = $derived(route.search.get('then')?.replace(/^(?!#\/).*/, home) ?? home);

  // With no dice to show, a sequence that ends here has nothing to add to the warband's own screen.
  let wasOpen = false;
  $effect(() => {
    if (!run.value) return;
    const { summary, when, steps } = run.value;
    const rolled = steps.some((step) => step.passes.some((pass) => pass.rolls.length));
    if (summary && wasOpen && when !== 'after' && !rolled) go(onward, { replace: true });
    wasOpen = !summary;
  });

  async function close() {
    const back = onward;
    await call('abandonRun', { run: id });
    go(back, { replace: true });
  }
</script>

<Loaded query={run}>
  {#snippet children(view)}
    <div class="run" data-screen={view.screen} aria-busy={run.pending}>
      <Page
        title={view.warband.name}
        colour={view.warband.colour}
        subtitle={[view.title, view.battle?.headline].filter(Boolean).join(': ')}
      >
        {#snippet actions()}
          {#if view.when === 'anytime' && !view.summary}
            <button class="btn" onclick={close}>Close</button>
          {/if}
        {/snippet}
      </Page>
      <div class="columns">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class="feed" aria-label="Steps" tabindex="0">
          <ol class="plain">
            {#each view.steps as step, index (step.id)}
              <li class={step.state} aria-current={step.state === 'open' ? 'step' : undefined}>
                <span class="number" aria-hidden="true">{index + 1}</span>
                <h2>{step.title}</h2>
                <Happened {step} asked={view.questions} />
                {#if step.state === 'open'}
                  {#key view.screen}<OpenScreen
                      {view}
                      {ahead}
                      title={step.title}
                      pending={run.pending}
                    />{/key}
                {/if}
              </li>
            {/each}
          </ol>
          {#if view.summary}<Summary {view} summary={view.summary} {onward} />{/if}
        </section>
        <Beside {view} />
      </div>
    </div>
  {/snippet}
</Loaded>

<style>
  .run {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(15rem, 33%, 30rem);
    gap: var(--space-4);
    min-height: 0;
  }

  .feed {
    position: relative;
    padding: 2px var(--space-2) 0 2px;
    overflow: auto;
    scroll-padding-bottom: 4rem;
    contain: strict;
  }

  li {
    position: relative;
    padding: 0 0 var(--space-2) 2.25rem;

    &:not(:last-child)::before {
      position: absolute;
      inset: 1.5rem auto 0 0.75rem;
      border-left: 1px solid var(--rule-strong);
      content: '';
    }
  }

  .number {
    position: absolute;
    left: 0;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid var(--rule-strong);
    border-radius: 50%;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  h2 {
    font-size: var(--text-lg);
    line-height: 1.5rem;
  }

  .done .number {
    border-color: var(--ink-soft);
    background: var(--ink-soft);
    color: var(--paper);
  }

  .open .number {
    border-color: var(--accent-fill);
    background: var(--accent-fill);
    color: var(--on-accent);
  }

  .open h2 {
    color: var(--accent);
    font-size: var(--text-xl);
  }

  .ahead {
    color: var(--ink-soft);

    h2 {
      font-weight: 450;
    }
  }
</style>
