<script lang="ts">
  import { same, type Json } from '#shared/engine/json.ts';
  import { tick, type Snippet } from 'svelte';
  import { call } from '../bridge/client.svelte.ts';
  import { explain, hideExplanation, type Explained } from './explain.svelte.ts';

  interface Props {
    doc: string;
    path: readonly string[];
    label: string;
    /** What the children show, for a screen reader. */
    told: string;
    /** Whether a value that is not yet set would be a number. */
    numeric?: boolean;
    explained?: () => Explained;
    children: Snippet;
  }

  const { doc, path, label, told, numeric = false, explained, children }: Props = $props();

  interface Editing {
    doc: string;
    path: string[];
    was: string;
    numeric: boolean;
    button: HTMLElement;
  }

  /** A row may come to show another fighter, so an edit keeps to the place where it began. */
  let begun = $state.raw<Editing>();
  let typed = $state('');
  const editing = $derived(begun?.doc === doc && same(begun.path, path) ? begun : undefined);
  const show = $derived(explained && explain(explained));

  /** What is shown may be an effective value, so the one to edit is read from the document. */
  async function begin({ currentTarget: button }: { currentTarget: HTMLElement }) {
    const place = { doc, path: [...path] };
    const stored = (await call('storedValue', place)) ?? undefined;
    typed = typeof stored === 'string' || typeof stored === 'number' ? String(stored) : '';
    hideExplanation();
    const isNumber = stored === undefined ? numeric : typeof stored === 'number';
    begun = { ...place, button, was: typed, numeric: isNumber };
  }

  async function finish(keep: boolean, refocus: boolean) {
    const done = begun;
    if (!done) return;
    begun = undefined;
    // The focus comes back without the explanation, which would cover the new value's neighbours.
    if (refocus) {
      void tick().then(() => {
        done.button.focus();
        hideExplanation();
      });
    }
    const text = typed.trim();
    if (!keep || text === done.was) return;
    const value: Json = done.numeric && text && Number.isFinite(Number(text)) ? Number(text) : text;
    await call('edit', { doc: done.doc, path: done.path, value });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    void finish(event.key === 'Enter', true);
  }
</script>

<span class={['place', { editing }]}>
  <button
    type="button"
    aria-label="Edit {label}: {told}"
    onclick={begin}
    onpointerover={show}
    onfocusin={show}
  >
    {@render children()}
  </button>
  {#if editing}
    <input
      aria-label={label}
      class={{ numeric: editing.numeric }}
      inputmode={editing.numeric ? 'numeric' : 'text'}
      bind:value={typed}
      {onkeydown}
      onblur={() => finish(true, false)}
      {@attach (input) => {
        input.focus();
        input.select();
      }}
    />
  {/if}
</span>

<style>
  /* A box or a layer for each of a roster's figures would double its layout. */
  .place {
    display: contents;
  }

  .editing {
    position: relative;
    display: inline-block;
    max-width: 100%;

    button {
      visibility: hidden;
    }
  }

  button {
    max-width: 100%;
    min-width: 1.5rem;
    min-height: 1.5rem;
    border-radius: 3px;
    text-align: inherit;
    cursor: text;

    &:hover {
      background: var(--leaf);
      box-shadow: 0 0 0 1px var(--rule-strong);
    }
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0 auto 0 -0.25rem;
    width: max(100% + 1rem, 12rem);
    max-width: none;
    min-height: 0;
    padding: 0 0.2rem;
  }

  .numeric {
    left: 50%;
    width: max(100% + 0.75rem, 3em);
    text-align: center;
    translate: -50%;
  }
</style>
