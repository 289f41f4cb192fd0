import { call } from '../bridge/client.svelte.ts';
import { toast } from './toasts.svelte.ts';

let scope = $state.raw<() => string | undefined>();

/** While the calling component is mounted, Undo and the rail keep to this warband. */
export function keepInView(warband: () => string | undefined): void {
  $effect(() => {
    scope = warband;
    return () => {
      if (scope === warband) scope = undefined;
    };
  });
}

export function warbandInView(): string | undefined {
  return scope?.();
}

export async function undo(): Promise<void> {
  toast(`Undone: ${await call('undo', { warband: warbandInView() })}`);
}
