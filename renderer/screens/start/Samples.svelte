<script lang="ts">
  import type { GameInfo } from '#shared/campaign/views/overview.ts';
  import { clothOf } from './cloth.ts';

  interface Props {
    games: GameInfo[];
    /** Nothing has been opened on this computer yet. */
    first: boolean;
    onopen: (game: string) => unknown;
  }

  const { games, first, onopen }: Props = $props();
</script>

<section class={['stack', { first }]}>
  <header>
    <h2>{first ? 'Look round a campaign in full swing' : 'Try a sample'}</h2>
    <p class="muted">
      Each sample is a few rounds in, with invented players. Change anything: each click makes a
      fresh copy.
    </p>
  </header>
  <ul class="plain">
    {#each games as { id, name, blurb } (id)}
      <li>
        <button
          class="book"
          style:background-color={clothOf(games, id)}
          aria-label="{name} sample"
          aria-describedby="blurb-{id}"
          onclick={() => onopen(id)}
        >
          <span class="plate">
            <span class="name">{name}</span>
            {#if first}<span class="caps">Sample</span>{/if}
          </span>
        </button>
        <p id="blurb-{id}" class="muted small">{blurb}</p>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-4) var(--space-5);
  }

  .book {
    display: grid;
    width: 100%;
    height: 5.75rem;
    margin-bottom: var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) 1.3rem;
    border-radius: 3px 7px 7px 3px;
    box-shadow:
      inset 0.7rem 0 #0005,
      inset calc(0.7rem + 1px) 0 #fff2,
      2px 2px #e9dcbb,
      3px 3px #94825f,
      0 6px 14px #0004;
    color: var(--gilt);
    transition: translate var(--quick);

    &:hover {
      translate: 0 -3px;
    }

    &:focus-visible {
      outline-offset: 4px;
    }
  }

  .first {
    --gap: var(--space-5);

    h2 {
      margin-bottom: var(--space-1);
      font-size: var(--text-2xl);
    }

    .book {
      height: auto;
      aspect-ratio: 3 / 4;
      margin-bottom: var(--space-4);
    }
  }

  .plate {
    display: grid;
    gap: var(--space-2);
    place-content: center;
    justify-items: center;
    padding: var(--space-1);
    border: 3px double color-mix(in srgb, var(--gilt) 55%, transparent);

    .name {
      font-size: 1.1rem;
      line-height: 1.15;
    }

    .caps {
      padding-top: var(--space-1);
      border-top: 1px solid color-mix(in srgb, var(--gilt) 55%, transparent);
      color: inherit;
    }
  }
</style>
