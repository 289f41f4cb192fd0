<script lang="ts">
  import { anchorOf, htmlOf, type ManualPage } from './manual.ts';

  const { page, anchor }: { page: ManualPage; anchor: string | null } = $props();

  function turnTo(article: HTMLElement) {
    const headings = [...article.querySelectorAll('h2, h3, h4')];
    const heading = headings.find(({ textContent }) => anchorOf(textContent) === anchor);
    if (heading) heading.scrollIntoView();
    else for (const scroller of [window, article.closest('main')]) scroller?.scrollTo(0, 0);
  }
</script>

{#key page}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The manual is built into the app. -->
  <article {@attach turnTo}>{@html htmlOf(page)}</article>
{/key}

<style>
  article {
    padding-bottom: var(--space-6);
    font-size: 1rem;
    line-height: 1.5;
  }

  article :global {
    h1 {
      padding-bottom: var(--space-2);
      border-bottom: 3px double var(--rule-strong);
    }

    :is(h2, h3, h4) {
      margin-top: var(--space-5);
    }

    :is(p, ul, ol, table, pre) {
      margin-top: var(--space-3);
    }

    img {
      max-width: 100%;
      border: 1px solid var(--rule-strong);
      border-radius: var(--radius);
    }

    table {
      width: 100%;
      border-collapse: collapse;
      font-size: var(--text-md);
    }

    :is(th, td) {
      padding: var(--space-1) var(--space-3) var(--space-1) 0;
      border-bottom: 1px solid var(--rule);
      text-align: start;
      vertical-align: top;
    }

    th {
      border-color: var(--rule-strong);
    }

    :is(code, pre) {
      border-radius: var(--radius);
      background: var(--well);
    }

    code {
      padding: 0 0.2em;
      font-size: 0.875em;
    }

    pre {
      padding: var(--space-2) var(--space-3);
      white-space: pre-wrap;

      code {
        padding: 0;
      }
    }
  }
</style>
