<script lang="ts">
  import Download from 'lucide-static/icons/download.svg.svelte';
  import X from 'lucide-static/icons/x.svg.svelte';
  import type { GameInfo } from '#shared/campaign/views/overview.ts';
  import type { RecentCampaign } from '#shared/contract/files.ts';
  import { host, saveCopy } from '../../bridge/host.ts';
  import { when } from '../backups/wording.ts';
  import { clothOf } from './cloth.ts';

  interface Props {
    recent: RecentCampaign[];
    games: GameInfo[];
    /** The open campaign's file. */
    current: string | null;
    onopen: (file: string) => unknown;
    onforget: (file: string) => unknown;
  }

  const { recent, games, current, onopen, onforget }: Props = $props();

  function standing({ game: id, round, warbands }: RecentCampaign): string {
    const game = games.find((known) => known.id === id);
    const word = game?.words.warband[warbands === 1 ? 0 : 1];
    return game ? `${game.name} · Round ${round} · ${warbands} ${word}` : `Round ${round}`;
  }
</script>

<section class="stack">
  <h2>Your campaigns</h2>
  <ul class="plain card">
    {#each recent as campaign (campaign.file)}
      {const { file, name, game, colours, savedAt } = $derived(campaign)}
      <li>
        <button class="open" title={file} onclick={() => onopen(file)}>
          <span class="spine" style:background={clothOf(games, game)}></span>
          <span class="what">
            <span class="name truncate">{name}</span>
            <span class="muted small truncate">{standing(campaign)}</span>
          </span>
          <span class="colours">
            {#each colours as colour, place (place)}
              <span class="swatch" style:background={colour}></span>
            {/each}
          </span>
          <span class="where muted small">
            <span>
              {#if file === current}<span class="chip good">Open now</span>{/if}
              {#if savedAt}
                {when(savedAt)}
              {:else}
                <span class="chip bad">File not found</span>
              {/if}
            </span>
            <span class="truncate">{file.split(/[\\/]/).at(-1)}</span>
          </span>
        </button>
        {#if file === current}
          {const label = host === 'desktop' ? 'Save a copy' : 'Download a copy'}
          <button
            class="btn quiet icon"
            title={label}
            aria-label={label}
            onclick={() => saveCopy(name)}
          >
            <Download />
          </button>
        {/if}
        <button
          class="btn quiet icon push"
          title="Take off this list. The file is kept."
          aria-label="Take {name} off this list"
          onclick={() => onforget(file)}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    min-height: 7rem;
  }

  ul {
    padding: 0;
    overflow: auto;
  }

  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-2);

    & + & {
      border-top: 1px solid var(--rule);
    }

    &:hover {
      background: var(--hover);
    }
  }

  .open {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: calc(100% - 2 * var(--control));
    padding: var(--space-2) var(--space-3);
    outline-offset: -2px;
    text-align: start;
  }

  .spine {
    flex: none;
    width: 1.75rem;
    height: 2.3rem;
    border-radius: 2px 4px 4px 2px;
    box-shadow:
      inset 4px 0 #0005,
      1px 1px #e9dcbb,
      2px 2px #94825f;
  }

  .what {
    display: grid;
    flex: 1;

    .name {
      font-size: var(--text-lg);
    }
  }

  .colours {
    display: flex;
    gap: 4px;
  }

  .where {
    display: grid;
    width: 13.5rem;
    text-align: end;
  }
</style>
