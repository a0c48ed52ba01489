//! The solver's convergence, drawn as SVG.

use crate::progress::grouped;

const LEFT: f64 = 70.0;
const RIGHT: f64 = 610.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 330.0;
/// The powers of ten, in dollars, at the bottom and the top.
const LOWEST: i32 = -3;
const HIGHEST: i32 = 2;

/// `gaps` are by iteration; `stored` is the exploitability of the dealer as it was written.
pub fn convergence(gaps: &[(u32, f64)], stored: f64) -> String {
    let last = gaps.last().map_or(1, |&(iteration, _)| iteration);
    let x = |iteration: u32| {
        LEFT + (RIGHT - LEFT) * f64::from(iteration).ln() / f64::from(last.max(10)).ln()
    };
    let y = |dollars: f64| {
        let power = dollars
            .max(1e-9)
            .log10()
            .clamp(LOWEST.into(), HIGHEST.into());
        BOTTOM - (BOTTOM - TOP) * (power - f64::from(LOWEST)) / f64::from(HIGHEST - LOWEST)
    };
    let mut grid = String::new();
    for power in LOWEST..=HIGHEST {
        let (dollars, decimals) = (10f64.powi(power), (-power).max(0) as usize);
        let (y, decimals) = (y(dollars), if decimals == 1 { 2 } else { decimals });
        grid += &format!(
            "<path d='M{LEFT} {y:.1}H{RIGHT}' stroke='#ddd'/>\
             <text x='62' y='{y:.1}' dy='4' text-anchor='end'>${dollars:.decimals$}</text>\n"
        );
    }
    for iteration in (0..=last.max(10).ilog10()).map(|power| 10u32.pow(power)) {
        let (x, label) = (x(iteration), grouped(iteration.into()));
        grid += &format!(
            "<path d='M{x:.1} {TOP}V{BOTTOM}' stroke='#ddd'/>\
             <text x='{x:.1}' y='350' text-anchor='middle'>{label}</text>\n"
        );
    }
    let point = |&(iteration, gap): &(u32, f64)| format!("{:.1},{:.1} ", x(iteration), y(gap));
    let points: String = gaps.iter().map(point).collect();
    let (end, height) = (x(last), y(stored));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 390' role='img' \
         font-family='sans-serif' font-size='13' fill='#222'>
<title>Convergence of the solver</title>
<rect width='640' height='390' fill='#fff'/>
<text x='{LEFT}' y='30' font-size='15' font-weight='bold'>What a best response gains, in dollars a hand</text>
{grid}<text x='340' y='375' text-anchor='middle'>Iterations</text>
<polyline points='{points}' fill='none' stroke='#0b6b43' stroke-width='2.5'/>
<circle cx='{end:.1}' cy='{height:.1}' r='5' fill='#b4451f'/>
<path d='M84 288h20' stroke='#0b6b43' stroke-width='2.5'/>
<text x='112' y='292'>Both seats together, within the solver's groups</text>
<circle cx='94' cy='312' r='5' fill='#b4451f'/>
<text x='112' y='316'>The dealer as stored, against every hand and discard: ${stored:.3}</text>
</svg>
"
    )
}
