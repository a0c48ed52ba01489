//! A screen has several fingers, and a panel follows one. The panel is given the latest.

use super::cable::Cable;

/// A finger that another overtook is tapping if it lifts this soon, and otherwise was resting.
const LONGEST_TAP_MS: f64 = 500.0;

struct Finger {
    id: i32,
    landed: (u16, u16),
    since_ms: f64,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// The one that the panel follows.
    followed: Option<i32>,
}

impl Fingers {
    pub fn land(&mut self, cable: &mut Cable, id: i32, landed: (u16, u16), since_ms: f64) {
        self.down.retain(|finger| finger.id != id);
        self.down.push(Finger {
            id,
            landed,
            since_ms,
        });
        self.followed = Some(id);
        cable.lift_unheard();
        cable.panel.press(landed.0, landed.1);
    }

    /// `at` is `None` if it left the panel, or the browser took it for a gesture of its own.
    pub fn lift(&mut self, cable: &mut Cable, id: i32, at: Option<(u16, u16)>, now_ms: f64) {
        let Some(finger) = self.down.extract_if(.., |finger| finger.id == id).next() else {
            return;
        };
        let is_followed = self.followed.take_if(|followed| *followed == id).is_some();
        match at {
            Some((x, y)) if is_followed || now_ms - finger.since_ms <= LONGEST_TAP_MS => {
                if !is_followed {
                    self.followed = None;
                    cable.lift_unheard();
                    cable.panel.press(finger.landed.0, finger.landed.1);
                }
                cable.panel.slide(x, y);
                cable.panel.release();
            }
            _ if is_followed => cable.lift_unheard(),
            _ => {}
        }
    }
}
