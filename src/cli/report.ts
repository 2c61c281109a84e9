import { readText } from '../input/files.js';
import type { Result } from '../result/result.js';
import { deliver, type OutputFlags } from './deliver.js';

export function report(file: string, flags: OutputFlags): void {
  deliver(JSON.parse(readText(file, 500e6)) as Result, file, flags);
}
