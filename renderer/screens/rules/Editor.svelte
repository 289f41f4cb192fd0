<script lang="ts">
  import type { RuleChange } from '#shared/campaign/house-rules.ts';
  import type { Choices, FormSchema } from '#shared/engine/form.ts';
  import type { Json } from '#shared/engine/json.ts';
  import { valueAt } from '#shared/engine/patch.ts';
  import SchemaForm from '../../components/form/SchemaForm.svelte';
  import { schemaAt, shapeOf, shownOf } from '../../components/form/shape.ts';
  import ChangeList from './ChangeList.svelte';

  interface Props {
    schema: FormSchema;
    rules: Json | undefined;
    choices: Choices;
    houseRules: readonly RuleChange[];
    set: (path: readonly string[], value: Json | undefined) => void;
  }

  const { schema, rules, choices, houseRules, set }: Props = $props();

  const parts = $derived.by(() => {
    const shape = shapeOf(schema, {});
    return shape.kind === 'object' ? shownOf(shape).filter(({ key }) => key !== 'switches') : [];
  });
  let picked = $state<string>();
  const part = $derived(parts.find(({ key }) => key === picked) ?? parts[0]);
  const changesIn = (key: string) => houseRules.filter(({ path }) => path[0] === key);
</script>

<div class="editor">
  <ul class="plain" aria-label="Parts of the rules">
    {#each parts as { key, label } (key)}
      {const changed = $derived(changesIn(key).length)}
      <li>
        <button
          class="btn quiet small"
          aria-pressed={key === part?.key}
          onclick={() => (picked = key)}
        >
          {label}
          {#if changed}<span class="chip accent push">{changed} changed</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if part}
    {const { key, label, shape } = $derived(part)}
    <section class="card stack" aria-label={label}>
      <h2>{label}</h2>
      {#if shape.description}<p class="muted">{shape.description}</p>{/if}
      {#key key}
        <SchemaForm
          schema={schemaAt(schema, [key])}
          {choices}
          {label}
          bind:value={() => valueAt(rules, [key]), (value) => set([key], value)}
        />
      {/key}
      {#if changesIn(key).length}
        <h3 class="caps">Differs from the default</h3>
        <ChangeList changes={changesIn(key)} {set} />
      {/if}
    </section>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: 13rem minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  ul {
    position: sticky;
    top: 0;
    max-height: calc(100dvh - 9rem);
    padding: 3px;
    overflow-y: auto;
  }

  .btn {
    justify-content: start;
    width: 100%;
    text-align: start;
    white-space: normal;
  }
</style>
