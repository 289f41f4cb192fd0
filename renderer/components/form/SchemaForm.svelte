<script lang="ts">
  import type { Choices, FormSchema } from '#shared/engine/form.ts';
  import type { Json } from '#shared/engine/json.ts';
  import { untrack } from 'svelte';
  import Field from './Field.svelte';
  import { shapeOf } from './shape.ts';
  import { completed } from './values.ts';

  interface Props {
    schema: FormSchema;
    choices?: Choices;
    /** Never changed in place: each edit gives a new value. What it lacks is filled in at first. */
    value: Json | undefined;
    /** Names a schema that is not an object. */
    label?: string;
  }

  let { schema, choices = {}, value = $bindable(), label = 'Value' }: Props = $props();

  const shape = $derived(shapeOf(schema, choices));

  function complete() {
    const whole = completed(shape, value);
    if (whole !== value) value = whole;
  }

  $effect(() => {
    if (value === undefined && shape.kind === 'object') untrack(complete);
  });
  $effect(() => untrack(complete));
</script>

<div class="form"><Field {shape} {label} {value} onchange={(next) => (value = next)} inline /></div>

<style>
  .form {
    --control: 1.8125rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: end;
    min-width: 0;
  }
</style>
