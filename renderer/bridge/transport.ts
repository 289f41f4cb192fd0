import type { DesktopBridge } from '#shared/contract/desktop.ts';
import type { Request, Response } from '#shared/contract/envelope.ts';

/** The shell's bridge. There is none in a browser. */
export const desktop = (window as { warledger?: DesktopBridge }).warledger;

/** The service's answer to `overview`, which it writes into the page. */
export const firstOverview = JSON.parse(
  document.getElementById('overview')?.textContent ?? '',
) as Response;

const UNREACHABLE =
  'Warledger has stopped. Start it again: everything that it showed as done is saved.';

/** A failure to reach the service does not close the campaign on screen. */
let { revision } = firstOverview;

/** The page's own query string holds the token. */
export async function post(path: string, body: BodyInit, query = {}): Promise<Response> {
  const url = `${path}${location.search}&${new URLSearchParams(query)}`;
  const response = await fetch(url, { method: 'POST', body }).catch(() => null);
  if (!response?.ok) {
    const message = (await response?.text()) ?? UNREACHABLE;
    return { ok: false, error: { code: 'unreachable', message }, revision };
  }
  const answer = (await response.json()) as Response;
  revision = answer.revision;
  return answer;
}

export function send(request: Request): Promise<Response> {
  return desktop ? desktop.call(request) : post('/call', JSON.stringify(request));
}
