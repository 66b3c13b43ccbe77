/// The line that is struck through three in a row. All is in pixels.
pub struct Stroke {
    /// The middles of the first and the last of the three.
    pub ends: [[f64; 2]; 2],
    /// How much of it is drawn, from 0 to 1.
    pub drawn: f64,
    pub half_width: f64,
}

impl Stroke {
    pub fn covers(&self, x: u16, y: u16) -> bool {
        let [from, to] = self.ends;
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let heading = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
        let (dx, dy) = (f64::from(x) - from[0], f64::from(y) - from[1]);
        let along = dx * heading[0] + dy * heading[1];
        let across = dx * heading[1] - dy * heading[0];
        let overshoot = length * 0.21;
        let tip = self.drawn * (length + 2.0 * overshoot) - overshoot;
        (-overshoot..tip).contains(&along) && across.abs() < self.half_width
    }
}
