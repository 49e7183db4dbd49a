/** How `versus` starts the copies of itself that play on the other cores. It is no command, and is not promised. */
export const WORKER_FLAG = '--versus-worker';
