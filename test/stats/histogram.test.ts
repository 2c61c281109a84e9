import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bins } from '../../src/stats/bins.js';
import { mergeHistograms, pack, unpack } from '../../src/stats/histogram.js';

const measure = fc.oneof(fc.integer({ min: 0, max: 1 }), fc.integer({ min: -40, max: 200 }), fc.integer());
const blocks = fc.array(fc.oneof(fc.array(fc.integer({ min: 0, max: 1 })), fc.array(measure)));

function counted(all) {
  const values = [...new Set<number>(all)].sort((a, b) => a - b);
  return { values, weights: values.map((value) => all.filter((one) => one === value).length) };
}

test('bins count every value of every block, small or large', () => {
  const property = fc.property(blocks, (all) => {
    const bins = new Bins();
    for (const block of all) bins.addBlock(Int32Array.from([7, ...block, 7]), 1, 1 + block.length);
    expect(bins.drain()).toEqual(counted(all.flat()));
    expect(bins.drain()).toEqual(counted([]));
  });
  fc.assert(property, { seed: 1 });
});

test('histograms merge as their trials would, and come out of a pack as they went in', () => {
  const property = fc.property(fc.array(measure), fc.array(measure), (first, second) => {
    const both = [counted(first), counted(second)];
    expect(mergeHistograms(both[0], both[1])).toEqual(counted([...first, ...second]));
    expect(unpack(pack(both, false))).toEqual(both);
  });
  fc.assert(property, { seed: 2 });
});
