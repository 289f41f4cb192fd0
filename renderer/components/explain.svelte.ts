import type { Term } from '#shared/engine/figure.ts';
import type { Note } from '#shared/engine/sheet.ts';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export interface Explained {
  label: string;
  value?: string;
  because?: readonly Term[];
  note?: string;
  notes?: readonly Note[];
  hint?: string;
}

export const EXPLANATION_ID = 'explanation';

let shown = $state.raw<{ anchor: HTMLElement; what: () => Explained }>();

export const explanation = () => shown;

export function hideExplanation(): void {
  shown?.anchor.removeAttribute('aria-describedby');
  shown = undefined;
}

/** Explains a focusable element on hover or focus. One popover serves the whole window. */
export function explain(what: () => Explained): Attachment<HTMLElement> {
  return (anchor) => {
    const show = () => {
      hideExplanation();
      anchor.setAttribute('aria-describedby', EXPLANATION_ID);
      shown = { anchor, what };
    };
    const hide = () => {
      if (anchor.hasAttribute('aria-describedby')) hideExplanation();
    };
    on(anchor, 'pointerenter', show);
    on(anchor, 'focus', show);
    on(anchor, 'pointerleave', hide);
    on(anchor, 'blur', () => queueMicrotask(hide));
    return hide;
  };
}
