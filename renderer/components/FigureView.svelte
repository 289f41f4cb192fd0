<script lang="ts">
  import type { Figure } from '#shared/engine/figure.ts';
  import { explain } from './explain.svelte.ts';
  import InPlace from './InPlace.svelte';

  interface Props {
    figure: Figure;
    /** The document that the figure's `path` is in. Given both, it is edited in place. */
    doc?: string;
    /** Whose figure it is, for a screen reader. */
    of?: string;
  }

  const { figure, doc, of }: Props = $props();

  const path = $derived(doc ? figure.path : undefined);
  const telling = $derived(
    Boolean(figure.note) || (figure.because ?? []).some(({ label }) => label !== 'Base'),
  );

  const amount = $derived(`${figure.value}${figure.unit ?? ''}`);
  const told = $derived(figure.changed ? `${amount}, ${figure.changed}` : amount);

  const explained = () => ({
    label: figure.label,
    value: amount,
    because: telling ? figure.because : [],
    note: figure.note,
    hint: path && (figure.changed ? 'Click to edit the base value.' : 'Click to edit.'),
  });
  const show = explain(explained);
</script>

{#snippet value()}
  {#if figure.unit || figure.changed || telling}
    <span class={[figure.changed, { telling }]}>
      {figure.value}{#if figure.unit}<span class="unit">
          {figure.unit}
        </span>{/if}{#if figure.changed && !path}<span class="sr-only">
          , {figure.changed}
        </span>{/if}
    </span>
  {:else}{figure.value}{/if}
{/snippet}

{#if doc && path}
  <InPlace
    {doc}
    {path}
    label={of ? `${figure.label} of ${of}` : figure.label}
    numeric={typeof figure.value === 'number'}
    {told}
    {explained}
    children={value}
  />
{:else if telling}
  <button type="button" onpointerover={show} onfocusin={show}>{@render value()}</button>
{:else}
  {@render value()}
{/if}

<style>
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    text-align: inherit;
    cursor: help;
  }

  .telling {
    text-decoration: underline dotted var(--rule-strong) 1px;
    text-underline-offset: 0.2em;
  }

  .unit {
    font-size: max(0.62em, min(1em, var(--text-md)));
    white-space: pre;
  }

  .better,
  .worse {
    position: relative;
    font-weight: 700;

    &::after {
      position: absolute;
      top: 50%;
      left: calc(100% + 1px);
      width: 7px;
      height: 6px;
      background: currentColor;
      clip-path: polygon(50% 0, 100% 100%, 0 100%);
      content: '';
      translate: 0 -50%;
    }
  }

  .better {
    color: var(--good);
  }

  .worse {
    color: var(--bad);

    &::after {
      rotate: 180deg;
    }
  }
</style>
