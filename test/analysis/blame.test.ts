import { expect, it } from 'vitest';
import { blame } from '../../src/analysis/index.js';
import { loadScenario } from '../../src/index.js';
import { scenarioOf } from '../support/play.js';
import { holds, shooting, SHOT, shotDamage } from './odds.js';

const LETHAL = { 'damage.value': 'inherited + 2' };
const STURDY = { 'soak.hit_on': 4 };
const [neither, lethal, sturdy, both] = [{}, { damage: 10 }, { soakHit: 0.5 }, { damage: 10, soakHit: 0.5 }].map(
  (change) => shotDamage({ ...SHOT, ...change }),
);
const SHARES = { lethal: (lethal - neither + both - sturdy) / 2, sturdy: (sturdy - neither + both - lethal) / 2 };
const near = (value) => expect.closeTo(value, 9);

const run = (more, options = {}) => blame(scenarioOf(shooting(more)), { metric: 'damage', workers: 1, ...options });
const effects = async (more) => Object.fromEntries((await run(more)).shares.map(({ rule, effect }) => [rule, effect]));
const INLINE = { variants: { raw: 'sr5', house: { rules: { ...LETHAL, ...STURDY } } } };

it("splits a variant's own changes rule by rule", async () => {
  expect(await effects(INLINE)).toEqual({ 'damage.value': near(SHARES.lethal), 'soak.hit_on': near(SHARES.sturdy) });
});

it('treats each named part as one', async () => {
  const parts = { lethal: { rules: LETHAL }, sturdy: { rules: STURDY } };
  expect(await effects({ parts, variants: { raw: 'sr5', house: ['lethal', 'sturdy'] } })).toEqual({
    lethal: near(SHARES.lethal),
    sturdy: near(SHARES.sturdy),
  });
});

it('splits a part that is the only difference', async () => {
  const parts = { mixed: { rules: { ...LETHAL, ...STURDY } } };
  expect(await effects({ parts, variants: { raw: 'sr5', house: 'mixed' } })).toEqual(await effects(INLINE));
});

it('never puts a part before one that it requires', async () => {
  const parts = { lethal: { rules: LETHAL }, sturdy: { requires: 'lethal', rules: STURDY } };
  expect(await effects({ parts, variants: { raw: 'sr5', house: ['lethal', 'sturdy'] } })).toEqual({
    lethal: near(lethal - neither),
    sturdy: near(both - lethal),
  });
});

it('never puts a rule before the one that it reads', async () => {
  const house = { define: { bonus_boxes: 2 }, rules: { 'damage.value': 'inherited + bonus_boxes' } };
  expect(await effects({ variants: { raw: 'sr5', house } })).toEqual({
    bonus_boxes: 0,
    'damage.value': near(lethal - neither),
  });
});

it('counts what the baseline has and the variant lacks', async () => {
  const parts = { lethal: { rules: LETHAL }, sturdy: { rules: STURDY } };
  expect(await effects({ parts, variants: { old: 'lethal', house: 'sturdy' } })).toEqual({
    'without lethal': near(-SHARES.lethal),
    sturdy: near(SHARES.sturdy),
  });
});

it('gives one share to a rule that both change', async () => {
  const variants = { old: { rules: { 'damage.value': 'inherited - 1' } }, house: { rules: LETHAL } };
  expect(await effects({ variants })).toEqual({ 'damage.value': near(lethal - shotDamage({ ...SHOT, damage: 7 })) });
});

it('finds a difference that lies only in the order of the parts', async () => {
  const parts = { lethal: { rules: LETHAL }, doubled: { rules: { 'damage.value': 'inherited * 2' } } };
  const { shares, cells } = await run({ parts, variants: { a: ['lethal', 'doubled'], b: ['doubled', 'lethal'] } });
  expect(shares).toMatchObject([{ rule: 'order of the parts', effect: near(cells[1].metrics.damage.delta.mean) }]);
  expect(shares[0].effect).toBeLessThan(0);
});

it('has intervals that hold the exact shares when sampled, and adds up to the sampled difference', async () => {
  const { shares, cells } = await run(INLINE, { method: 'sampled', trials: 20_000 });
  expect(holds(shares[0], SHARES.lethal) && holds(shares[1], SHARES.sturdy)).toBe(true);
  expect(shares[0].ci95[1] - shares[0].ci95[0]).toBeLessThan(0.05);
  expect(shares[0].effect + shares[1].effect).toBeCloseTo(cells[1].metrics.damage.delta.mean, 10);
});

it('samples orders when there are many changes', async () => {
  const terms = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((dice) => [`plus_${dice}`, dice]));
  const scenario = scenarioOf({
    variants: { raw: 'sr5', house: { modifiers: { 'test.pool': terms } } },
    encounters: { roll: { kind: 'test', pool: 3 } },
  });
  const { shares, blame: how } = await blame(scenario, { metric: 'hits', orders: 4, workers: 1 });
  expect(how.method).toBe('4 sampled orders');
  expect(shares.map(({ effect }) => effect)).toEqual(Object.values(terms).map((dice) => near(dice / 3)));
});

it.each([
  [{ metric: 'dmg' }, /unknown metric "dmg"[^]*damage, hit, drop/],
  [{ variant: 'nope' }, /unknown variant "nope"[^]*house/],
  [{ variant: 'raw' }, /"raw" is the baseline/],
  [{ encounter: 'nope' }, /unknown encounter "nope"[^]*shot/],
])('refuses %o', (options, message) => expect(run(INLINE, options)).rejects.toThrow(message));

it('refuses a variant with nothing to split', () =>
  expect(run({ variants: { raw: 'sr5', twin: 'sr5' } })).rejects.toThrow('has the same rules'));

it('explains SRS part by part, with build conversion as a share of its own', async () => {
  const { shares, cells } = await run({ variants: { sr5: 'sr5', srs: 'srs' } }, { orders: 4 });
  const effect = (name) => shares.find(({ rule }) => rule === name).effect;
  expect(shares.reduce((sum, share) => sum + share.effect, 0)).toBeCloseTo(cells[1].metrics.damage.delta.mean, 9);
  expect(effect('build conversion')).not.toBe(0);
  expect(effect('srs_soak')).not.toBe(0);
  expect(effect('srs_magic')).toBe(0);
});

it('explains the backport, whose only change to a Data Spike is that a miss does not hurt', async () => {
  const { shares } = await blame(loadScenario('scenarios/examples/6-matrix.yaml'), {
    variant: 'backport',
    metric: 'backlash',
    workers: 1,
  });
  expect(shares.length).toBeGreaterThan(1);
  // The example's own figure for SR5, which the backport takes to 0.
  expect(shares.filter(({ effect }) => effect)).toMatchObject([{ effect: expect.closeTo(-0.439655, 5) }]);
});
