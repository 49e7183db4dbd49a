// Loaded into a server. At SIGUSR2 it collects its garbage, and prints the heap that is left.
process.on('SIGUSR2', () => {
  globalThis.gc();
  console.log(`heap ${process.memoryUsage().heapUsed}`);
});
