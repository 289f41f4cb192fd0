import type { Failure, Request, Response } from './envelope.ts';

/** What the native menu asks of the page: to go to a hash route, or to act as a shortcut would. */
export type MenuCommand = `#/${string}` | 'undo' | 'search' | 'print';

export type Answer<T> = { ok: true; value: T } | { ok: false; error: Failure };

/** The preload's `window.warledger`. Each dialog gives its path, or null if it was cancelled. */
export interface DesktopBridge {
  call(request: Request): Promise<Response>;
  saveFile(name: string, content: string | Uint8Array): Promise<Answer<string | null>>;
  saveCopy(name: string): Promise<Answer<string | null>>;
  savePdf(name: string): Promise<Answer<string | null>>;
  choose(what: 'campaign' | 'folder'): Promise<Answer<string | null>>;
  print(): Promise<Answer<null>>;
  onCommand(listener: (command: MenuCommand) => void): () => void;
}
