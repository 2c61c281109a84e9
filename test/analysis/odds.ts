// Dice odds worked out from the binomial formula, to check the analyses against.

/** The chance of each number of hits. */
function hitsOf(dice, hit = 1 / 3) {
  let chances = [1];
  for (let die = 0; die < dice; die++)
    chances = [...chances, 0].map((same, hits) => same * (1 - hit) + (chances[hits - 1] ?? 0) * hit);
  return chances;
}

export function atLeast(hits, dice, hit = 1 / 3) {
  return hitsOf(dice, hit)
    .slice(hits)
    .reduce((sum, chance) => sum + chance, 0);
}

/** The mean boxes of one SR5 shot. */
export function shotDamage({ attack, limit, defense, damage, soak, soakHit = 1 / 3 }) {
  let mean = 0;
  hitsOf(attack).forEach((a, hits) =>
    hitsOf(defense).forEach((d, dodged) => {
      const net = Math.min(hits, limit) - dodged;
      if (net > 0)
        hitsOf(soak, soakHit).forEach((s, soaked) => (mean += a * d * s * Math.max(0, damage + net - soaked)));
    }),
  );
  return mean;
}

export const SHOT = { attack: 9, limit: 5, defense: 6, damage: 8, soak: 12 };

/** A scenario whose one encounter is `SHOT`. */
export function shooting(more = {}, { shooter = {}, target = {} } = {}) {
  const weapons = [{ name: 'Gun', class: 'smg', damage: '8P', accuracy: 5, modes: 'SA' }];
  return {
    builds: {
      shooter: { attributes: { agility: 4 }, skills: { automatics: 5 }, weapons, ...shooter },
      target: { attributes: { body: 4 }, armor: 8, ...target },
    },
    encounters: {
      shot: { kind: 'attack', attacker: 'shooter', defender: 'target', action: 'single_shot', distance: 5 },
    },
    ...more,
  };
}

export function holds({ ci95: [low, high] }, truth) {
  // Twice the 95% interval, so that no seed fails by chance.
  return Math.abs((low + high) / 2 - truth) <= high - low;
}
