/** The most pounds in a heavy load, for Strength 1 to 29. A light load is a third of it, a medium two thirds. */
export const heavyLoads = [
  10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 230, 260, 300, 350, 400, 460, 520, 600,
  700, 800, 920, 1040, 1200, 1400
];
