import { loadScenario } from '../scenario/read.js';
import { traceTrial, type TraceOptions } from '../trace/trace.js';
import { printable } from '../input/problem.js';
import type { ScenarioFlags } from './options.js';
import { printJson } from './output.js';

export function trace(file: string, flags: ScenarioFlags & TraceOptions): void {
  const traced = traceTrial(loadScenario(file, flags), flags);
  if (flags.json) return printJson(traced);
  const { encounter, variant, trial, at, lines, metrics } = traced;
  const point = Object.entries(at).map(([name, value]) => `, ${name} = ${value}`);
  const counted = Object.entries(metrics)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name} ${value}`);
  const heading = `Trial ${trial} of ${encounter} under ${variant}${point.join('')}`;
  return console.log(
    [heading, '', ...lines, '', `Counted: ${counted.join(', ') || 'every metric is 0'}`].map(printable).join('\n'),
  );
}
