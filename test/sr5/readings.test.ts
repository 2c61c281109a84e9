import { expect, test } from 'vitest';
import { attack, brawler, dice, fencer, fight, gunner, melee, valueOf } from './table.js';

const armed = { skills: { unarmed_combat: 2 }, weapons: ['Knife'] };
const crowd = (a, variant) => fight({ a }, { b: { count: 2 } }, {}, { variant });

// Each row is a question, then the answer by the book and by the digest.
test.each([
  [
    'who falls on a fumbled Knock Down',
    (v) => melee({ with: 'knock_down' }, { attack: { hits: 0, glitch: true } }, v).metrics.knockdown,
    0,
    1,
  ],
  [
    'whether 10 boxes always knock down',
    (v) => attack({ defender: { strength: 15 } }, { attack: 2 }, v).metrics.knockdown,
    1,
    0,
  ],
  [
    'Stun against a barrier',
    (v) => melee({ attacker: brawler(), defender: { like: 'glass' } }, {}, v).metrics.damage,
    0,
    3,
  ],
  [
    'the limit on a block',
    (v) => melee({ defender: brawler(), reactions: ['block'] }, {}, v).roll('defense').limit,
    4,
    undefined,
  ],
  [
    'a block with a knife in hand',
    (v) => melee({ defender: armed, reactions: ['block'] }, {}, v).roll('defense').dice,
    6,
    8,
  ],
  [
    'the limit on multiple attacks',
    (v) => crowd(fencer({}, { tactics: ['multiple_melee'] }), v).roll('attack').limit,
    6,
    4,
  ],
  [
    'multiple attacks with no free action',
    (v) => dice(crowd(fencer({}, { tactics: ['drop_prone', 'multiple_melee'] }), v), 'attack').length,
    0,
    2,
  ],
  ['accessories over Strength', (v) => valueOf('armor.total', { armor: ['riot_shield'] }, v), 3, 6],
  ['part of 15 kg too much', (v) => valueOf('limits.physical', { load: 40 }, v), 3, 4],
  ['prone at 5 m', (v) => attack({ defender: { prone: true }, distance: 5 }, {}, v).roll('defense').dice, 4, 6],
  ['prone at 20 m', (v) => attack({ defender: { prone: true }, distance: 20 }, {}, v).roll('defense').dice, 10, 6],
  [
    'a tied touch',
    (v) => melee({ attacker: brawler(), action: 'touch' }, { attack: 1, defense: 1 }, v).metrics.hit,
    1,
    0,
  ],
  ['teamwork dice over the skill', (v) => melee({ defender: { set_up: 11 } }, {}, v).roll('attack').dice, 21, 23],
  [
    'the limit on an escape',
    (v) => attack({ attacker: { subdued: true }, action: 'escape' }, {}, v).roll('escape').limit,
    4,
    undefined,
  ],
  [
    'how far an intercepted mover gets',
    (v) =>
      fight(
        { a: fencer({}, { edge: 4, tactics: ['intercept', 'melee'] }) },
        { b: { tactics: ['withdraw'] } },
        { attack: [0, 1], soak: 4 },
        { variant: v },
      ).state('b', 'advanced'),
    0,
    -6,
  ],
  [
    'a glitch against cold',
    (v) =>
      attack(
        { attacker: gunner({ damage: '8P(cold)' }), defender: { armor: 9 } },
        { attack: 1, brittle_armor: { hits: 1, glitch: true } },
        v,
      ).state('b', 'armor_broken'),
    1,
    0,
  ],
  [
    'Matrix damage to a shocked drone',
    (v) =>
      attack({ attacker: gunner({ damage: '5S(e)' }), defender: { like: 'Doberman' } }, { attack: 1 }, v).state(
        'b',
        'matrix_damage',
      ),
    3,
    0,
  ],
  [
    'damage from a shot at a tire',
    (v) => attack({ with: 'component', defender: { like: 'Americar' } }, { attack: 1 }, v).metrics.damage,
    0,
    11,
  ],
  [
    'an agile defender',
    (v) =>
      attack({ defender: { agility: 8, qualities: 'agile_defender' }, reactions: ['full_defense'] }, {}, v).roll(
        'defense',
      ).dice,
    9,
    14,
  ],
])('the digest differs on %s', (_, ask, book, digest) => {
  expect([ask('sr5'), ask('digest')]).toEqual([book, digest]);
});

test.each([
  ['hardened_ties_damage', (v) => attack({ defender: { hardened_armor: 10 } }, { attack: 1 }, v).metrics.damage, 0, 4],
  ['vehicle_ties_stopped', (v) => attack({ defender: { like: 'Bulldog' } }, { attack: 3 }, v).metrics.damage, 11, 0],
  [
    'barrier_ties_damage',
    (v) => attack({ defender: { like: 'security_door' } }, { attack: 3 }, v).metrics.damage,
    0,
    1,
  ],
  [
    'running_hinders_attacker',
    (v) => ['attack', 'defense'].map((roll) => attack({ defender: { on_the_run: true } }, {}, v).roll(roll).dice),
    [12, 8],
    [10, 6],
  ],
  [
    'cover_keeps_recoil',
    (v) =>
      dice(
        fight(
          { a: gunner({}, { tactics: ['burst', 'take_cover'] }) },
          { b: {} },
          {},
          { variant: v, cover: 'good', max_turns: 2 },
        ),
        'attack',
      ),
    [11, 11],
    [11, 8],
  ],
  [
    'defense_against_blasts',
    (v) =>
      attack(
        { attacker: gunner('Flash-bang', { strength: 9 }), action: 'grenade', distance: 15 },
        { attack: 3, defense: 4 },
        v,
      ).metrics.damage,
    10,
    0,
  ],
])('the part %s switches its reading', (part, ask, usual, switched) => {
  expect([ask('sr5'), ask(part)]).toEqual([usual, switched]);
});
