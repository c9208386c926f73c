#include "engine/frontier/layers.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace pathcount::engine::frontier {
namespace {

/// What a slot says of its junction. From `to_slot` on, a piece runs from it to the slot that is
/// the excess. An end of the path begins as `to_end`, as if it had one edge already.
enum Piece : std::uint8_t { untouched, full, to_end, to_slot };

}  // namespace

Layers::Layers(const Board& board, const Network& network, const JunctionOrder& order,
               std::optional<std::uint32_t> most_moves)
    : board_(board),
      network_(network),
      most_moves_(most_moves),
      corridors_left_(network.junctions.size()),
      slot_of_(network.junctions.size()) {
  std::vector<std::size_t> places(order.junctions.size());
  for (std::size_t place = 0; place < places.size(); ++place) {
    places[order.junctions[place]] = place;
  }
  for (const Corridor& corridor : network.corridors) {
    corridors_.push_back(&corridor);
    ++corridors_left_[corridor.from];
    ++corridors_left_[corridor.to];
  }
  std::ranges::sort(corridors_, {}, [&](const Corridor* corridor) {
    const auto [first, last] = std::minmax(places[corridor->from], places[corridor->to]);
    return std::tuple(last, first, corridor);
  });
}

std::array<Layers::Side, 2> Layers::open_sides(const Corridor& corridor) {
  const std::array sides{corridor.from, corridor.to};
  std::array<Side, 2> opened;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::uint32_t junction = sides[side];
    const CellNumber cell = network_.junctions[junction];
    const bool enters = !slot_of_[junction];
    if (enters) {
      slot_of_[junction] = static_cast<std::uint8_t>(std::countr_one(used_slots_));
      used_slots_ |= used_slots_ + 1;
    }
    opened[side] = {*slot_of_[junction], enters, board_.is_end(cell),
                    board_.cells[cell] == Use::required, --corridors_left_[junction]};
  }
  for (const Side& side : opened) {
    used_slots_ &= side.corridors_left == 0 ? ~(1U << side.slot) : ~0U;
  }
  return opened;
}

bool Layers::take(State& state, const std::array<Side, 2>& sides) const {
  // The far end of the piece at each side, which is that side if it has none.
  std::array<std::uint8_t, 2> far{};
  for (std::size_t side = 0; side < 2; ++side) {
    std::uint8_t& piece = state.slots[sides[side].slot];
    if (piece == full || state.is_complete) {
      return false;
    }
    far[side] = piece == untouched ? to_slot + sides[side].slot : piece;
    piece = full;
  }
  const bool closes_loop = far[0] == to_slot + sides[1].slot;
  if (closes_loop || (far[0] == to_end && far[1] == to_end)) {
    state.is_complete = true;
    return closes_loop == board_.ends.empty() &&
           std::ranges::all_of(state.slots, [](std::uint8_t piece) { return piece <= full; });
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (far[side] != to_end) {
      state.slots[far[side] - to_slot] = far[1 - side];
    }
  }
  return true;
}

bool Layers::settle(State& state, const std::array<Side, 2>& sides) {
  for (const Side& side : sides) {
    std::uint8_t& piece = state.slots[side.slot];
    // A junction that cannot get two corridors is as good as full.
    if (piece == untouched && (side.corridors_left < 2 || state.is_complete)) {
      if (side.is_required) {
        return false;
      }
      piece = full;
    }
    if (side.corridors_left == 0 && std::exchange(piece, untouched) != full) {
      return false;
    }
  }
  return true;
}

std::uint32_t Layers::number_of(const State& state) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(state);
  std::uint64_t hash = 0;
  for (const std::uint64_t word : words) {
    hash = (std::rotl(hash, 29) ^ word) * 0x9E37'79B9'7F4A'7C15U;
  }
  const auto mask = table_.size() - 1;
  for (auto at = static_cast<std::size_t>(hash >> 32U) & mask;; at = (at + 1) & mask) {
    if (table_[at] == Layer::dead) {
      next_states_.push_back(state);
      return table_[at] = static_cast<std::uint32_t>(next_states_.size() - 1);
    }
    if (std::bit_cast<std::array<std::uint64_t, 4>>(next_states_[table_[at]]) == words) {
      return table_[at];
    }
  }
}

bool Layers::advance(Layer& layer, job::Monitor& monitor) {
  if (decided_ == corridors_.size()) {
    return false;
  }
  if (states_.size() >= std::size_t{1} << 29U) {
    refuse_width();
  }
  monitor.report(static_cast<double>(decided_) / static_cast<double>(corridors_.size()));
  const Corridor& corridor = *corridors_[decided_++];
  const std::array<Side, 2> sides = open_sides(corridor);
  const bool may_skip = std::ranges::none_of(
      corridor.cells, [&](CellNumber cell) { return board_.cells[cell] == Use::required; });
  const auto moves = static_cast<std::uint32_t>(most_moves_ ? corridor.cells.size() + 1 : 0);

  // Each state leads to at most two.
  table_.assign(std::bit_ceil(3 * states_.size()), Layer::dead);
  next_states_.clear();
  layer.corridor = &corridor;
  layer.next.clear();
  layer.next.reserve(states_.size());
  for (State skipped : states_) {
    if (layer.next.size() % 65536 == 65535) {
      monitor.check();
    }
    for (const Side& side : sides) {
      skipped.slots[side.slot] =
          side.enters && side.is_end ? std::uint8_t{to_end} : skipped.slots[side.slot];
    }
    State taken = skipped;
    taken.moves += moves;
    const bool can_skip = may_skip && settle(skipped, sides);
    const bool can_take =
        taken.moves <= most_moves_.value_or(0) && take(taken, sides) && settle(taken, sides);
    layer.next.push_back(
        {can_skip ? number_of(skipped) : Layer::dead, can_take ? number_of(taken) : Layer::dead});
  }
  std::swap(states_, next_states_);
  layer.next_size = states_.size();
  return true;
}

double Layers::bytes() const {
  return static_cast<double>(((states_.size() + next_states_.size()) * sizeof(State)) +
                             (table_.size() * sizeof(std::uint32_t)));
}

std::optional<std::uint32_t> Layers::moves_of(std::size_t state) const {
  return states_[state].is_complete ? std::optional(states_[state].moves) : std::nullopt;
}

}  // namespace pathcount::engine::frontier
