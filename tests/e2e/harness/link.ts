/** Calls in both directions over a child process's channel. */
export function link(channel, served: Record<string, (...parts) => unknown>) {
  const waiting = new Map();
  let count = 0;
  // The other side may have been killed, which is what some tests are about.
  const send = (message) => channel.send(message, () => undefined);

  channel.on('message', async ({ id, name, parts, ...answer }) => {
    if (!name) {
      const { resolve, reject } = waiting.get(id);
      waiting.delete(id);
      return 'error' in answer ? reject(answer.error) : resolve(answer.value);
    }
    try {
      send({ id, value: await served[name](...parts) });
    } catch (error) {
      send({ id, error });
    }
  });

  return (name: string, ...parts) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, { resolve, reject });
      send({ id: count, name, parts });
    });
}
