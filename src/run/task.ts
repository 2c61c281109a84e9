// The work that a thread does: play a run of trials, or walk every branch, for each variant of one group.
import { ExactRoller } from '../dice/exact.js';
import { sampledRoller, type SampledRoller, type StreamKey } from '../dice/sampled.js';
import { Machine } from '../engine/play/machine.js';
import { walkExactly } from '../engine/play/walk.js';
import type { Program } from '../engine/program.js';
import { freshCopy } from '../formula/code.js';
import { Bins } from '../stats/bins.js';
import { BLOCK, productsOf, type Tally } from '../stats/tally.js';

export interface Task {
  programs: { id: number; program: Program }[];
  point: Record<string, number>;
  work: { key: StreamKey; from: number; to: number } | { branches: number };
}

interface Table {
  machine: Machine;
  playBlock: (first: number, rows: number) => void;
  bins: Bins;
}

const MOST_KEPT = 256;
/** A sum of products moves to a big integer before a double could lose a digit of it. */
const SPILL_AT = 2 ** 52;

const exactRoller = new ExactRoller();
/** Machines are kept between tasks, since V8 takes a while to bring each up to speed. */
const kept = new Map<string, Table>();

function blockPlayer({ begin }: SampledRoller, play: Machine['play'], columns: number): Table['playBlock'] {
  return (first, rows) => {
    for (let row = 0; row < rows; row++) {
      begin(first + row);
      play(row * columns);
    }
  };
}

function createTable(program: Program, exact: boolean): Table {
  const machine = new Machine(program, exact ? exactRoller : sampledRoller, BLOCK);
  return {
    machine,
    bins: new Bins(program.columns),
    playBlock: freshCopy(blockPlayer)(sampledRoller, machine.play, program.columns),
  };
}

function tableFor({ id, program }: Task['programs'][number], exact: boolean, point: Task['point']): Table {
  const key = `${id} ${exact}`;
  const table = kept.get(key) ?? createTable(program, exact);
  // It is put back only when its task has finished, so that an error cannot leave it half used.
  kept.delete(key);
  table.machine.setUp(point);
  return table;
}

function collect({ programs, work }: Task, tables: Table[], trials: number, products: bigint[]): Tally {
  const histograms = tables.map(({ bins }) => bins.drain());
  tables.forEach((table, index) => kept.set(`${programs[index].id} ${'branches' in work}`, table));
  for (const key of kept.keys()) if (kept.size > Math.max(MOST_KEPT, tables.length)) kept.delete(key);
  return { trials, histograms, counts: tables.map(({ machine }) => [...machine.memory.counts]), products };
}

function sumOfProducts(
  a: Int32Array,
  at: number,
  stride: number,
  b: Int32Array,
  bt: number,
  strideOfB: number,
  rows: number,
): number {
  let sum = 0;
  for (let row = 0; row < rows; row++, at += stride, bt += strideOfB) sum += a[at] * b[bt];
  return sum;
}

/** Every variant plays the same trials a block at a time, so that their differences are paired. */
function sample(task: Task, key: StreamKey, from: number, to: number): Tally {
  const tables = task.programs.map((program) => tableFor(program, false, task.point));
  const machines = tables.map(({ machine }) => machine);
  const pairs = productsOf(machines.map(({ program }) => program));
  const sums = new Float64Array(pairs.length);
  const spilled = pairs.map(() => 0n);
  sampledRoller.useKey(key);
  for (let first = from; first < to; first += BLOCK) {
    const rows = Math.min(BLOCK, to - first);
    for (const { machine, bins, playBlock } of tables) {
      playBlock(first, rows);
      bins.add(machine.memory.measures, rows, 1);
    }
    for (let index = 0; index < pairs.length; index++) {
      const [a, b] = [machines[pairs[index][0][0]], machines[pairs[index][1][0]]];
      const sum = sumOfProducts(
        a.memory.measures,
        pairs[index][0][1],
        a.program.columns,
        b.memory.measures,
        pairs[index][1][1],
        b.program.columns,
        rows,
      );
      if (Math.abs(sums[index] + sum) < SPILL_AT) sums[index] += sum;
      else spilled[index] += BigInt(sum);
    }
  }
  return collect(
    task,
    tables,
    to - from,
    spilled.map((sum, index) => sum + BigInt(sums[index])),
  );
}

function walk(task: Task, branches: number): Tally | undefined {
  const tables = task.programs.map((program) => tableFor(program, true, task.point));
  const finished = tables.every(({ machine, bins }) =>
    walkExactly(machine, exactRoller, branches, (chance) => bins.add(machine.memory.measures, 1, chance)),
  );
  const tally = collect(task, tables, 0, []);
  return finished ? tally : undefined;
}

/** Nothing, if an exact walk has more branches than it was allowed. */
export function perform(task: Task): Tally | undefined {
  const { work } = task;
  return 'branches' in work ? walk(task, work.branches) : sample(task, work.key, work.from, work.to);
}
