// No test may touch the real config directory, even by mistake.
import { tmpdir } from 'node:os';
import { join } from 'node:path';

process.env.SNAKE3310_HOME = join(tmpdir(), `snake3310-unused-${process.pid}`);
