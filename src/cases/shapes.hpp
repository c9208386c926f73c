// Cases of a chosen shape, in whatever terms the problem has. They need not be legal.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cases/generate.hpp"
#include "cases/random.hpp"

namespace pathcount::cases {

/// A case with no marks, of the legal size that is nearest to this one. Where there are too many
/// cells, the shorter side gives way. Its settings hinder paths as little as they can.
Case fitted(const Spec& spec, Index rows, Index cols);

/// The same for the largest grid that is about as high as it is wide.
Case largest(const Spec& spec);

/// Gives each cell of a problem with rows the legal value that is nearest to value_at(position).
Case filled(const Spec& spec, Case size, const std::function<Index(Position)>& value_at);

/// Gives the case random settings that suit its size. They may still break a guarantee.
void draw_settings(const Spec& spec, Case& test, Random& random);

/// Makes the ends and the border legal, and puts each value that stands once into one cell. With
/// `far_apart`, the first two of them take the first and the last cell that they may.
Case conformed(const Spec& spec, Case test, Random& random, bool far_apart);

/// Repeats a case until the input has as many as the problem demands.
Case padded(const Spec& spec, Case test);

/// Whether the problem has no rules, and so few values that they may be kinds of cell.
bool has_few_unknown_values(const Spec& spec);

/// The value of a cell through which no path passes, if the problem has one.
std::optional<int> obstacle_value(const Spec& spec);

/// Gives the `obstacles` the value, by default that of a blocked cell, and lets paths move freely
/// elsewhere. On a board of jumps they are dead ends among ones, and where roads are closed, those
/// that lead to them are. A list that would be too short gets the top right corner. A problem with
/// no such value gets no obstacle.
Case with_obstacles(const Spec& spec, Case size, std::vector<Position> obstacles,
                    std::optional<int> value = {});

/// The same where cells may have only weights. There the walls weigh what keeps the counted paths
/// off them, and the rest is level, or slopes if the weights must rise or fall.
Case walled(const Spec& spec, Case size, std::vector<Position> walls);

}  // namespace pathcount::cases
