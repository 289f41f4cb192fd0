<script lang="ts">
  import CircleAlert from 'lucide-static/icons/circle-alert.svg.svelte';
  import X from 'lucide-static/icons/x.svg.svelte';
  import { CallFailed } from '../bridge/client.svelte.ts';
  import { dismiss, toast, toasts } from './toasts.svelte.ts';

  function report(event: PromiseRejectionEvent) {
    const failure: unknown = event.reason;
    if (failure instanceof CallFailed) event.preventDefault();
    toast(failure instanceof Error ? failure.message : 'Something went wrong.', 'bad');
  }

  /** Showing a popover again lifts it above any dialog that has opened since. */
  function raise(node: HTMLElement) {
    node.hidePopover();
    if (toasts.shown.length) node.showPopover();
  }
</script>

<svelte:window onunhandledrejection={report} />

<div class="toasts no-print" popover="manual" {@attach raise}>
  {#each toasts.shown as { id, text, tone } (id)}
    <div class={['toast floating', tone]} role="alert" data-theme="dark">
      {#if tone === 'bad'}<CircleAlert />{/if}
      <p>{text}</p>
      <button class="btn quiet small icon" aria-label="Dismiss" onclick={() => dismiss(id)}>
        <X />
      </button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    inset: auto 0 var(--space-3);
    overflow: visible;
    border: 0;
    background: none;
  }

  .toast {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: fit-content;
    max-width: 40rem;
    margin: var(--space-2) auto 0;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    animation: arrive var(--quick) ease-out;
  }

  .bad {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
</style>
