import type { Request, Response } from '#shared/contract/envelope.ts';

export async function send(request: Request): Promise<Response> {
  const response = await fetch('/call', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
  return (await response.json()) as Response;
}
