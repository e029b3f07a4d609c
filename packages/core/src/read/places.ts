// Questions about `[row, col]` pairs that the readers and the checker both ask. The search has its own, on cells.

export function isKnightMove(from: readonly [number, number], to: readonly [number, number]): boolean {
  const down = Math.abs(from[0] - to[0]);
  const across = Math.abs(from[1] - to[1]);
  return (down === 1 && across === 2) || (down === 2 && across === 1);
}

/** Every square of a grid that holds this number. */
export function placesOf(grid: readonly (readonly (number | null)[])[], wanted: number): [number, number][] {
  return grid.flatMap((numbers, row) =>
    numbers.includes(wanted)
      ? numbers.flatMap((number, col): [number, number][] => (number === wanted ? [[row, col]] : []))
      : [],
  );
}
