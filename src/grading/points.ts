/** Points are added as whole hundredths, so that totals are exact. */

// Far more than a double's error in points × share, and far less than any true distance from a tie.
const SLIP = 1e-9;

const hundredths = (points: number): number => Math.floor(points * 100 + 0.5 + SLIP);

/** To hundredths, with halves going up: 1.005 gives 1.01, though its double is a little less. */
export const rounded = (points: number): number => hundredths(points) / 100;

export const total = (points: readonly number[]): number =>
  points.reduce((sum, each) => sum + hundredths(each), 0) / 100;
