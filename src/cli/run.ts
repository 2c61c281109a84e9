import { runScenario } from '../run/run.js';
import { loadScenario } from '../scenario/read.js';
import { deliver, prepareOutput } from './deliver.js';
import type { RunFlags } from './options.js';
import { withProgress } from './progress.js';

export async function run(file: string, flags: RunFlags): Promise<void> {
  const scenario = loadScenario(file, flags);
  prepareOutput(file, flags);
  deliver(await withProgress((onProgress) => runScenario(scenario, { ...flags, onProgress })), file, flags);
}
