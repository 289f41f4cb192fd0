<script lang="ts">
  import Sliders from 'lucide-static/icons/sliders-horizontal.svg.svelte';
  import Control from './Control.svelte';
  import type { Entry } from './entries.ts';
  import Properties from './Properties.svelte';
  import RowButtons from './RowButtons.svelte';
  import { isFlat, objectOf, type Property } from './shape.ts';

  /** A dice table's grid holds its range, name and effect; the rest of a row unfolds. */
  const TABLE_COLUMNS = 4;

  interface Props {
    label: string;
    parts: Property[];
    entries: readonly Entry[];
    /** The entries are named by their keys. */
    keyed: boolean;
  }

  const { label, parts, entries, keyed }: Props = $props();

  const unfolds = $derived(
    parts[0]?.key === 'from' &&
      (parts.length > TABLE_COLUMNS + 2 || !parts.every(({ shape }) => isFlat(shape))),
  );
  const columns = $derived(unfolds ? parts.slice(0, TABLE_COLUMNS) : parts);
  const open = $state<Record<string, boolean>>({});
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#if keyed}<td></td>{/if}
      {#each columns as { key, label, shape } (key)}
        <th scope="col" class={[shape.kind, key === 'text' && 'prose']} title={shape.description}>
          {label}
        </th>
      {/each}
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each entries as { key, name, value, onchange, oncopy, onremove }, index (key)}
      <tr data-key={key}>
        {#if keyed}<th scope="row">{name}</th>{/if}
        {#each columns as column (column.key)}
          <td class={column.shape.kind}>
            <Control
              shape={column.shape}
              label="{column.label}, {label} row {index + 1}"
              value={objectOf(value)[column.key]}
              onchange={(part) => onchange({ ...objectOf(value), [column.key]: part })}
            />
          </td>
        {/each}
        <td class="buttons">
          {#if unfolds}
            <button
              type="button"
              class="btn quiet small icon"
              title="What it does"
              aria-label="What {name} does"
              aria-expanded={open[key] ?? false}
              onclick={() => (open[key] = !open[key])}
            >
              <Sliders />
            </button>
          {/if}
          <RowButtons {name} {oncopy} {onremove} />
        </td>
      </tr>
      {#if open[key]}
        <tr>
          <td colspan={columns.length + 1}>
            <div class="row card">
              <Properties properties={parts.slice(TABLE_COLUMNS)} {value} {onchange} />
            </div>
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    &:not(:has(.text, .list, .prose)) {
      width: auto;
    }

    border-collapse: collapse;
  }

  th {
    padding: 0 var(--space-2) 1px 2px;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.1;
    text-align: start;
  }

  thead th {
    vertical-align: bottom;
  }

  td {
    padding: 1px 2px 1px 0;
    vertical-align: top;

    > :global(:is(input:not([type='checkbox']), select, textarea)) {
      display: block;
      width: 100%;
    }

    > :global(textarea) {
      padding-block: 3px;
    }
  }

  .number,
  .boolean {
    width: 3.25rem;
    min-width: 3rem;
  }

  td.boolean {
    text-align: center;
    vertical-align: middle;
  }

  .text,
  .list {
    min-width: 7rem;
  }

  .choice {
    min-width: 5rem;
  }

  table:not(:has(.text)) thead th {
    white-space: nowrap;
  }

  .prose {
    width: 50%;
  }

  .buttons {
    width: 0;
    white-space: nowrap;
  }

  .card {
    align-items: end;
    margin-bottom: var(--space-2);
  }
</style>
