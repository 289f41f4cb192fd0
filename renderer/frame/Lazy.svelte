<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { Loader } from './feature.ts';

  type Loaded = Component<Record<string, unknown>>;

  /** A component that has been here before is drawn in the same frame. */
  const loaded = new WeakMap<Loader, Loaded>();

  export async function fetched(load: Loader): Promise<Loaded> {
    const component = (await load()).default as Loaded;
    loaded.set(load, component);
    return component;
  }
</script>

<script lang="ts">
  const { load, props = {} }: { load: Loader; props?: Record<string, unknown> } = $props();

  const wanted = $derived(load);
</script>

{#await loaded.get(wanted) ?? fetched(wanted) then Loaded}
  <Loaded {...props} />
{/await}
