// Runs one of the programs in `crates/workers`, whose name the page gives to the worker.

const program = import(`./${self.name}.js`).then(async (module) => {
  await module.default();
  return /** @type {{ reply(message: string): string | undefined }} */ (module);
});
program.then(
  () => self.postMessage(true),
  () => self.postMessage(false),
);

// Each question comes with a port of its own, so that an answer cannot be taken for another's.
self.onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage((await program).reply(data));
  } catch {
    // The program did not load, or has panicked. The page tells the player.
    port.postMessage(undefined);
  }
};
