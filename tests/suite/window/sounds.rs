use std::cell::RefCell;
use std::rc::Rc;

use alternation::internal::{Cue, Pile, Sound, Speaker, Volume};
use alternation::rules::{Rank, Variant};
use egui::{Key, vec2};

use super::driver::{CTRL, Window, column};
use crate::reference::{long_column_deal, stuck_game, won_game};
use crate::scratch;

#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Vec<(Sound, u8)>>>);

impl Speaker for Ear {
    fn play(&mut self, cue: Cue, volume: Volume) {
        self.0.borrow_mut().push((cue.sound, volume.into()));
    }

    fn hush(&mut self) {}
}

impl Ear {
    fn at(window: &mut Window) -> Self {
        let ear = Self::default();
        window.harness.state_mut().connect_speaker(ear.clone());
        ear
    }

    /// Since it was last asked.
    fn heard(&self) -> Vec<Sound> {
        self.0.take().into_iter().map(|(sound, _)| sound).collect()
    }
}

#[test]
fn each_thing_that_the_player_does_has_its_sound() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &long_column_deal());
    let ear = Ear::at(&mut window);
    window.type_keys("d").press(Key::W).press(Key::Num1).chord(CTRL, Key::Z).press(Key::F);
    assert_eq!(
        ear.heard(),
        [Sound::Turn, Sound::PickUp, Sound::PutDown, Sound::Undo, Sound::Refuse]
    );
    window.press(Key::Num3).press(Key::Escape);
    assert_eq!(ear.heard(), [Sound::PickUp, Sound::PutDown]);
    let (from, nowhere) = (window.spot(column(3), 1), window.rect(Pile::Stock, 1).center());
    window.drag(from, nowhere + vec2(0.0, 5.0));
    assert_eq!(ear.heard(), [Sound::PickUp, Sound::PutDown]);
    window.chord(CTRL, Key::N).press(Key::Enter);
    assert_eq!(ear.heard(), [Sound::Shuffle]);
}

#[test]
fn a_game_ends_in_one_fanfare_or_one_sigh() {
    for (game, last) in [(won_game(Variant::Alternation), Sound::Win), (stuck_game(), Sound::Stuck)]
    {
        let config = scratch();
        let mut window = Window::deal(config.path(), game.variant, &game.deal);
        let ear = Ear::at(&mut window);
        window.type_moves(&game.moves);
        let heard = ear.heard();
        let count = |wanted| heard.iter().filter(|&&sound| sound == wanted).count();
        assert_eq!((count(last), count(Sound::Win) + count(Sound::Stuck)), (1, 1));
        assert!(last == Sound::Stuck || count(Sound::Home(Rank::KING)) == 8);
    }
}

#[test]
fn m_mutes_and_the_volume_is_kept() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    let ear = Ear::at(&mut window);
    window.press(Key::M).expect("Sound is off").type_keys("d");
    assert_eq!(ear.heard(), []);
    window.press(Key::M).click("Settings").click("20%");
    assert_eq!(ear.0.take(), [(Sound::PutDown, 60), (Sound::PutDown, 20)]);
    drop(window);
    let mut window = Window::resume(config.path());
    let ear = Ear::at(&mut window);
    window.type_keys("d");
    assert_eq!(ear.0.take(), [(Sound::Turn, 20)]);
}
