<script lang="ts">
  import Copy from 'lucide-static/icons/copy.svg.svelte';
  import Trash from 'lucide-static/icons/trash-2.svg.svelte';

  interface Props {
    name: string;
    oncopy?: () => void;
    onremove?: () => void;
  }

  const { name, oncopy, onremove }: Props = $props();
</script>

{#if oncopy}
  <button
    type="button"
    class="btn quiet small icon muted"
    title="Duplicate"
    aria-label="Duplicate {name}"
    onclick={oncopy}
  >
    <Copy />
  </button>
{/if}
{#if onremove}
  <button
    type="button"
    class="btn quiet small icon muted"
    title="Remove"
    aria-label="Remove {name}"
    onclick={onremove}
  >
    <Trash />
  </button>
{/if}
