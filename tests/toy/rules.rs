//! Toy's rules.

use api::{
    Contest, Error, Message, Ranking, Refusal, Summary,
    toy::{Move, Spec, View},
};
use serde::{Deserialize, Serialize};

use crate::{Context, Deal, Game, Materials, Rng, Rules, Viewer};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Toy {
    spec: Spec,
    count: usize,
}

impl Game for Toy {
    type Spec = Spec;
    type Move = Move;
    type View = View;

    fn deal(&spec: &Spec, _: &dyn Materials, _: &mut Rng) -> Result<Deal<Self>, Error> {
        Ok(Deal::ranked(Self { spec, count: 0 }, spec))
    }

    fn rankings(_: &dyn Materials) -> Vec<Ranking> {
        vec![Spec { goal: 3 }.into()]
    }

    fn play(&mut self, _: Move, context: &mut Context) -> Result<(), Refusal> {
        self.count += 1;
        if self.is_over() {
            context.score_time();
        }
        Ok(())
    }

    fn view(&self, _: Viewer, _: u64) -> View {
        View { count: self.count }
    }
}

impl Rules for Toy {
    fn is_over(&self) -> bool {
        self.count == self.spec.goal
    }

    fn is_sound(&self) -> bool {
        self.count <= self.spec.goal
    }

    fn summary(&self) -> Summary {
        let progress = Message::text(self.count.to_string());
        Summary::new(self.spec.title(""), progress, self.count, self.spec.goal)
    }
}
