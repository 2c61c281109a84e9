export type Interval = [number, number];

/** The normal quantile for a 95% interval. */
export const Z95 = 1.959963984540054;

export interface Estimate {
  mean: number;
  /** An exact figure's interval has no width. */
  ci95: Interval;
}

/** The standard error that an interval stands for. */
export function standardError({ ci95: [low, high] }: Estimate): number {
  return (high - low) / 2 / Z95;
}

/** Wilson's interval, which stays honest for events that are rare or never seen. */
export function wilson(events: number, trials: number): Estimate {
  const mean = events / trials;
  const spread = Z95 ** 2 / trials;
  const centre = (mean + spread / 2) / (1 + spread);
  const half = Math.sqrt(mean * (1 - mean) * spread + spread ** 2 / 4) / (1 + spread);
  return { mean, ci95: [events === 0 ? 0 : centre - half, events === trials ? 1 : centre + half] };
}

/**
 * The normal interval of a mean, widened as Wilson's is by what one more `unit` in a few trials would do. So a value that
 * never varied still has an interval, and a rare one is not overstated.
 */
export function meanInterval(mean: number, variance: number, trials: number, unit = 1): Estimate {
  const degrees = Math.max(1, trials - 1);
  // The first terms of Student's t, which matter only in small runs.
  const quantile =
    Z95 + (Z95 ** 3 + Z95) / (4 * degrees) + (5 * Z95 ** 5 + 16 * Z95 ** 3 + 3 * Z95) / (96 * degrees ** 2);
  const half = quantile * Math.sqrt(Math.max(0, variance) / degrees + ((Z95 * unit) / trials) ** 2);
  return { mean, ci95: [mean - half, mean + half] };
}

export function exactly(mean: number): Estimate {
  return { mean, ci95: [mean, mean] };
}
