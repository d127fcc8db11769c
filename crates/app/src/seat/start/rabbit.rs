use api::{Error, commands::StartRabbit, rabbit::Pace};
use games::rabbit::Rabbit;

use crate::Seat;

impl Seat {
    pub async fn start_rabbit(&self, StartRabbit { level }: StartRabbit) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let occupant = state.occupant()?;
            occupant.learn();
            let pace = occupant.memory.get().pace.unwrap_or(Pace::Normal);
            seat.begin(state, false, |rng| Ok(Rabbit::new(level, pace, rng)))
        })
        .await
    }
}
