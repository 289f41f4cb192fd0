import type { Request, Response } from './envelope.ts';

/** What the native menu asks of the page: to go to a hash route, or to act as a shortcut would. */
export type MenuCommand = `#/${string}` | 'undo' | 'search' | 'print';

/** What the desktop shell does for the page. A dialog that is cancelled gives null. */
export interface DesktopCalls {
  call(request: Request): Promise<Response>;
  /** These two return where the file was saved. */
  saveFile(name: string, content: string | Uint8Array): Promise<string | null>;
  savePdf(name: string): Promise<string | null>;
  print(): Promise<void>;
  chooseCampaign(): Promise<string | null>;
  chooseFolder(): Promise<string | null>;
}

/** The preload's `window.warledger`. */
export interface DesktopBridge extends DesktopCalls {
  onCommand(listener: (command: MenuCommand) => void): () => void;
}
