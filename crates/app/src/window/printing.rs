//! What the page needs to lay out sheets of paper, and the system's print dialog.

use api::{
    Error, Refusal,
    commands::{GetWorksheet, JigsawLines, Print, SudokusToPrint},
    jigsaw::{Layout, PIECES},
    millionaire::{QuizError, Reveal},
    questions::Worksheet,
    sudoku::{Printed, Size},
};
use games::{Rng, lesson};
use rand::SeedableRng;
use sudoku::small;

use super::Window;
use crate::blocking;

const MOST_SUDOKUS: usize = 240;

impl Window {
    pub async fn print(&self, _: Print) -> Result<(), Error> {
        self.host.print();
        Ok(())
    }

    pub async fn sudokus_to_print(
        &self,
        SudokusToPrint { size, level, count }: SudokusToPrint,
    ) -> Result<Vec<Printed>, Error> {
        let one = move || {
            let (givens, solution) = match (size, level) {
                (Size::Nine, level) => {
                    let givens = sudoku::generate(level?, &mut rand::rng());
                    (givens, sudoku::unique_solution(&givens).ok()?)
                }
                (size, _) => {
                    let givens = small::generate(size, &mut rand::rng());
                    (givens, small::solve(size, &givens)?)
                }
            };
            Some(Printed { givens: givens.to_string(), solution: solution.to_string() })
        };
        let all = move || (0..count.min(MOST_SUDOKUS)).map(|_| one()).collect::<Option<_>>();
        blocking(move || Ok(all().ok_or(Refusal::NotNow)?)).await
    }

    pub async fn worksheet(&self, GetWorksheet { id }: GetWorksheet) -> Result<Worksheet, Error> {
        let seat = self.seat.clone();
        blocking(move || {
            let (origin, cards) = seat.questions(Some(&id), seat.language())?;
            cards.first().ok_or(QuizError::NoQuestions)?;
            // The same each time, so that a second printing has the first one's key.
            let mut rng = Rng::seed_from_u64(cards[0].key().into());
            let question = |mut card| {
                let right = lesson::arrange(&mut card, &mut rng);
                let shown = lesson::shown(&card, right);
                (
                    shown,
                    Reveal {
                        right,
                        chosen: None,
                        explanation: card.explanation.unwrap_or_default(),
                    },
                )
            };
            let printed = cards.iter().take(Worksheet::MOST_QUESTIONS).cloned();
            let questions: Vec<_> = printed.map(question).collect();
            Ok(Worksheet {
                title: origin.title,
                left_out: cards.len() - questions.len(),
                questions,
            })
        })
        .await
    }

    pub async fn jigsaw_lines(&self, JigsawLines { pieces }: JigsawLines) -> Result<String, Error> {
        let photo = self.view().draft.photo.ok_or(Error::NoPicture)?;
        let pieces =
            Some(pieces).filter(|count| PIECES.contains(count)).ok_or(Error::PieceCount)?;
        let cut = jigsaw::Cut::new(Layout::near(pieces, photo.jigsaw_size()), &mut rand::rng());
        Ok(cut.strokes().collect())
    }
}
