import { subscribe } from 'node:diagnostics_channel';
import { appendFileSync } from 'node:fs';

for (const channel of ['net.client.socket', 'udp.socket']) {
  subscribe(channel, () => appendFileSync(process.env.NETWORK_LOG, `${new Error().stack}\n`));
}
