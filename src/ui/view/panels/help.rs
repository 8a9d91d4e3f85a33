//! The rules of the game on the table, the controls, and some strategy.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use strum::VariantArray;

use crate::rules::Variant;
use crate::text::{self, t};
use crate::ui::model::Command;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{scrolling, section, widest};

/// A name, and what there is to say about it.
type Row = (String, String);

pub fn show(ui: &mut Ui, variant: Variant, click_picks_up: bool) {
    let shortcut = |command: &Command| {
        Some((command.shortcut_text(ui.ctx())?, command.label().trim_end_matches('…').to_owned()))
    };
    let sections = [
        (t!(help_rules, game = text::variant(variant)), rules(variant)),
        (t!(help_strategy), strategy(variant)),
        (t!(help_pointer), pointer(click_picks_up)),
        (t!(help_keys), keys()),
        (t!(help_shortcuts), Command::VARIANTS.iter().filter_map(shortcut).collect()),
    ];
    let names = sections.iter().flat_map(|(_, rows)| rows).map(|(name, _)| name.clone());
    let name_width = widest(ui, names, &strong(13.5)).min(ui.available_width() * 0.35);
    scrolling(ui, "help", true, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (title, rows) in sections {
            section(ui, &title);
            rows.into_iter().for_each(|cells| row(ui, cells, name_width));
        }
        section(ui, &t!(help_names));
        ui.label(t!(help_names_text));
    });
}

fn row(ui: &mut Ui, (name, text): Row, name_width: f32) {
    ui.horizontal_top(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.x) = (0.0, 14.0);
        ui.allocate_ui_with_layout(vec2(name_width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(name_width);
            ui.label(RichText::new(name).font(strong(13.5)).color(palette(ui).weak));
        });
        ui.add(Label::new(text).wrap());
    });
}

fn rules(variant: Variant) -> Vec<Row> {
    vec![
        (t!(help_aim), t!(help_aim_text)),
        (t!(help_deal), t!(help_deal_text)),
        (t!(help_columns), t!(help_columns_text, game = variant.key())),
        (t!(help_runs), t!(help_runs_text)),
        (t!(help_gap), t!(help_gap_text, game = variant.key())),
        (t!(help_stock), t!(help_stock_text)),
        (t!(help_stuck), t!(help_stuck_text)),
        (t!(help_results), t!(help_results_text)),
    ]
}

fn strategy(variant: Variant) -> Vec<Row> {
    vec![
        (t!(help_columns_first), t!(help_columns_first_text)),
        (t!(help_waste), t!(help_waste_text)),
        (t!(help_twins), t!(help_twins_text)),
        (t!(help_own, game = variant.key()), t!(help_own_text, game = variant.key())),
    ]
}

fn pointer(click_picks_up: bool) -> Vec<Row> {
    let moving = if click_picks_up {
        vec![(t!(help_click), t!(settings_two_clicks))]
    } else {
        vec![(t!(help_click), t!(help_click_text)), (t!(help_drag), t!(help_drag_text))]
    };
    [
        vec![(t!(help_click_stock), t!(help_draw_text))],
        moving,
        vec![(t!(help_peek), t!(help_peek_text))],
    ]
    .concat()
}

fn keys() -> Vec<Row> {
    vec![
        (t!(help_key_draw), t!(help_draw_text)),
        (t!(help_key_pick), t!(help_key_pick_text)),
        (t!(help_key_put), t!(help_key_put_text)),
        (t!(help_key_home), t!(help_key_home_text)),
        (t!(help_key_escape), t!(help_key_escape_text)),
        (t!(help_key_arrows), t!(help_key_arrows_text)),
        (t!(help_key_hint), t!(help_key_hint_text)),
        (t!(help_key_tab), t!(help_key_tab_text)),
        (t!(help_key_replay), t!(help_key_replay_text)),
    ]
}
