<script lang="ts">
  import { untrack } from 'svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { fillBlanks, inbox } from './inbox.svelte.ts';

  let hovering = $state(false);

  $effect(() => {
    if (campaign.id) void untrack(fillBlanks);
  });

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  /** Text pasted into a field belongs to the field, and nothing may replace an open dialog. */
  function isOurs({ target, defaultPrevented }: Event): boolean {
    const inField = target instanceof Element && target.closest('input, textarea') !== null;
    return !defaultPrevented && !inField && !document.querySelector('dialog[open]');
  }

  function paste(event: ClipboardEvent) {
    if (!event.clipboardData || !isOurs(event)) return;
    // Copied cells come with a picture of themselves.
    const files = [...event.clipboardData.files].filter(({ type }) => !type.startsWith('image/'));
    const text = event.clipboardData.getData('text/plain');
    if (files.length) void inbox.take(files);
    else if (text.trim()) void inbox.takeText(text);
  }

  function over(event: DragEvent) {
    if (event.defaultPrevented) return;
    hovering = hasFiles(event);
    if (hovering || isOurs(event)) event.preventDefault();
  }

  function drop(event: DragEvent) {
    hovering = false;
    if (!event.dataTransfer || event.defaultPrevented || !(hasFiles(event) || isOurs(event)))
      return;
    event.preventDefault();
    const text = event.dataTransfer.getData('text/plain');
    if (hasFiles(event)) void inbox.take([...event.dataTransfer.files]);
    else if (text.includes('\n')) void inbox.takeText(text);
  }
</script>

<svelte:window
  onpaste={paste}
  ondragover={over}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
  ondrop={drop}
/>

{#if hovering}
  <div class="target" role="status"><p class="name">Drop it to see a preview</p></div>
{/if}

<style>
  .target {
    position: fixed;
    z-index: 100;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paper) 90%, transparent);
    inset: var(--space-3);
    pointer-events: none;
  }

  p {
    font-size: var(--text-2xl);
  }
</style>
