#include "seating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/players.hpp"

namespace pearlwake::scenes::together {

using ui::Seat;

Seating::Seating(ui::Stage& stage) : stage_(stage), places_(max_players) {}

Seating::Seating(ui::Stage& stage, const std::vector<bool>& computer_seats) : stage_(stage), is_fixed_(true) {
    for (const bool is_computer : computer_seats) places_.push_back(is_computer ? Place{Seat{}} : Place{});
}

void Seating::fill(int players) {
    ui::Party party{{Seat::Kind::left_keys}, {Seat::Kind::right_keys}};
    for (const int pad : stage_.controls.pads()) party.push_back({Seat::Kind::pad, pad});
    party.resize(players);
    std::ranges::copy(party, places_.begin());
    stand_ins_ = static_cast<int>(std::ranges::count_if(party, &Seat::is_computer));
}

void Seating::add_computer() {
    if (!is_full()) join({});
}

void Seating::free_last() {
    const auto last =
        std::find_if(places_.rbegin(), places_.rend(), [](const Place& place) { return place.has_value(); });
    if (last == places_.rend()) return;
    last->reset();
    stand_ins_ = 0;
    stage_.sound.play(view::Sound::menu_move);
}

bool Seating::handle(const ui::UserInput& input) {
    if (const auto* plug = input.as<platform::PadPlugEvent>()) {
        const Seat seat{Seat::Kind::pad, plug->pad};
        return plug->plugged ? stand_ins_ > 0 && join(seat) : leave(seat);
    }
    // A finger has no button to join with, so its first touch does it, and still does what it would have.
    const auto* mouse = input.as<platform::MouseEvent>();
    const Seat finger{Seat::Kind::touch};
    if (mouse != nullptr && mouse->by_finger && std::ranges::count(places_, Place{finger}) == 0) join(finger);
    if (!input.of_seat || !input.of_seat->down) return false;
    const Seat seat = input.of_seat->seat;
    if (input.action == ui::Action::back) return leave(seat);
    return std::ranges::count(places_, Place{seat}) == 0 && join(seat);
}

// A person who finds every seat taken has the computer's.
bool Seating::join(Seat seat) {
    const bool ousts = !seat.is_computer() && !is_fixed_ && (stand_ins_ > 0 || is_full());
    const auto place = std::ranges::find(places_, ousts ? Place{Seat{}} : Place{});
    if (place == places_.end()) return false;
    *place = seat;
    if (ousts && stand_ins_ > 0) --stand_ins_;
    stage_.sound.play(view::Sound::star);
    return true;
}

bool Seating::leave(Seat seat) {
    const auto place = std::ranges::find(places_, Place{seat});
    if (place == places_.end()) return false;
    place->reset();
    // The players are numbered without gaps.
    if (!is_fixed_) std::rotate(place, place + 1, places_.end());
    stage_.sound.play(view::Sound::menu_move);
    return true;
}

ui::Party Seating::party() const {
    ui::Party party;
    for (const Place& place : places_) {
        if (place) party.push_back(*place);
    }
    return party;
}

bool Seating::is_full() const {
    return std::ranges::count(places_, Place{}) == 0;
}

bool Seating::awaits_finger() const {
    return stage_.controls.device() == ui::Device::touch &&
           std::ranges::count(places_, Place{Seat{Seat::Kind::touch}}) == 0;
}

int Seating::columns() const {
    return stage_.canvas.is_narrow() ? 2 : max_players;
}

double Seating::height() const {
    const int rows = (static_cast<int>(places_.size()) + columns() - 1) / columns();
    return (rows * (place_height + ui::panel_gap)) - ui::panel_gap;
}

void Seating::draw(view::Canvas& canvas, view::Box box) const {
    const int count = static_cast<int>(places_.size());
    const double width = (box.width + ui::panel_gap) / std::min(columns(), count);
    for (int first = 0; first < count; first += columns()) {
        const int end = std::min(first + columns(), count);
        view::Box row = ui::take_top(box, place_height).centred((width * (end - first)) - ui::panel_gap, place_height);
        for (int player = first; player < end; ++player)
            draw_place(canvas, ui::take_left(row, width - ui::panel_gap), player);
    }
}

void Seating::draw_place(view::Canvas& canvas, view::Box box, int player) const {
    const view::Palette& colours = canvas.colours();
    const Place& place = places_[player];
    const view::Rgba colour = view::player_colour(player);
    ui::draw_panel(canvas, box);
    if (place) canvas.outline(box, colour, 2, 8);
    box = box.inset(6, 8);
    canvas.text(fmt::format("Player {}", player + 1), box.cut_top(20),
                ui::heading_text(12, place ? colour : colours.dim_text, view::Align::centre));
    view::draw_player_badge(canvas, box.cut_top(56), player, place ? 1 : 0.4);

    const view::TextStyle hint = ui::body_text(13, colours.dim_text, view::Align::centre);
    if (!place) {
        canvas.text(awaits_finger() ? "Tap" : "Press a button", box.cut_top(20), hint);
        canvas.text("to join", box, hint);
        return;
    }
    canvas.text(name_of(*place), box.cut_top(20), ui::body_text(15, colours.text, view::Align::centre));
    const std::vector<std::string> buttons = stage_.controls.button_labels(store::Control::fire);
    const std::string action = place->kind == Seat::Kind::pad && !buttons.empty() ? buttons[0] : action_key_of(*place);
    if (!action.empty()) canvas.text(action + " flashes", box, hint);
}

}  // namespace pearlwake::scenes::together
