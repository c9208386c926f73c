// The whole public API. `Grid`, `count` and `read_grid` are enough to begin with.
#pragma once

#include "pathcount/best.hpp"
#include "pathcount/control.hpp"
#include "pathcount/count.hpp"
#include "pathcount/draw.hpp"
#include "pathcount/error.hpp"
#include "pathcount/grid.hpp"
#include "pathcount/ks.hpp"
#include "pathcount/message.hpp"
#include "pathcount/number.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/paths.hpp"
#include "pathcount/problems.hpp"
#include "pathcount/read.hpp"
#include "pathcount/table.hpp"
#include "pathcount/version.hpp"
#include "pathcount/weights.hpp"
