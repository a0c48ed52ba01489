// Whole runs of `arcade` beside other people's programs, taking turns so that both meet the same load.
import { execFileSync } from "node:child_process";

/** @typedef {{program: string, flags?: string, input?: string}} Run */

const RUNS = 7;
const ROUNDS = 2e7;
const { FARMER, FREEBJ } = process.env;
if (!FARMER || !FREEBJ) throw new Error("set FARMER and FREEBJ to the two programs: see docs/odds.md");

/** @param {Run} run */
function seconds({ program, flags, input }) {
  const start = performance.now();
  execFileSync(program, flags?.split(" ") ?? [], { input, stdio: "pipe" });
  return (performance.now() - start) / 1e3;
}

/** The best time of each. @param {Run[]} runs */
function race(runs) {
  const rounds = Array.from({ length: RUNS }, () => runs.map(seconds));
  return runs.map((_, index) => Math.min(...rounds.map((round) => round[index])));
}

/** @param {string} flags @returns {Run} */
const arcade = (flags) => ({ program: "target/release/arcade", flags });

// The Casino table's rules, where to write the chart, and "0 0" to quit.
const FARMERS_ANSWERS = "6 n y y n y y n y y 1.5 target/farmer.txt 0 0";
const [chart, farmer] = race([arcade("chart --table casino"), { program: FARMER, input: FARMERS_ANSWERS }]);
console.log(`A chart: ${(chart * 1e3).toFixed(1)} ms; Farmer's ${(farmer * 1e3).toFixed(0)} ms; ratio ${(farmer / chart).toFixed(1)}`);

const [count, freebj] = race([
  arcade(`count --table casino --ramp 1,2,4,8,12 --indices illustrious --rounds ${ROUNDS} --threads 1`),
  { program: FREEBJ, flags: `-n ${ROUNDS} -j 1 --ahc --s17 --das --lsurr -d 6 -p 75% --hilo --deviations` },
]).map((time) => ROUNDS / time / 1e6);
console.log(`Million counted rounds a second: ${count.toFixed(1)}; FreeBJ ${freebj.toFixed(1)}; ratio ${(count / freebj).toFixed(1)}`);

const [one, two] = race([1, 2].map((threads) => arcade(`simulate --table casino --rounds ${5 * ROUNDS} --threads ${threads}`)))
  .map((time) => (5 * ROUNDS) / time / 1e6);
console.log(`Million flat rounds a second: ${one.toFixed(1)} on one thread; ${two.toFixed(1)} on two; ratio ${(two / one).toFixed(1)}`);

console.log(`A whole set of index plays: ${race([arcade("indices --table casino")])[0].toFixed(2)} s`);
